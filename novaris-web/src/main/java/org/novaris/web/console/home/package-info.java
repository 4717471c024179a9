/** The home page. */
@NullMarked
package org.novaris.web.console.home;

import org.jspecify.annotations.NullMarked;
