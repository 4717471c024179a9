/** The response records of the reports. */
@NullMarked
package org.novaris.api.report;

import org.jspecify.annotations.NullMarked;
