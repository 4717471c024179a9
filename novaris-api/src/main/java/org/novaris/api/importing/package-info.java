/** The request and response records of CSV and XLSX imports. */
@NullMarked
package org.novaris.api.importing;

import org.jspecify.annotations.NullMarked;
