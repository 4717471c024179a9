/** The pages for importing files. */
@NullMarked
package org.novaris.web.console.imports;

import org.jspecify.annotations.NullMarked;
