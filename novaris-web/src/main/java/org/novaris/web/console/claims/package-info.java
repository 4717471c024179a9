/** The pages for finding, reporting and handling claims. */
@NullMarked
package org.novaris.web.console.claims;

import org.jspecify.annotations.NullMarked;
