/** The pages for finding, reading and changing policies. */
@NullMarked
package org.novaris.web.console.policies;

import org.jspecify.annotations.NullMarked;
