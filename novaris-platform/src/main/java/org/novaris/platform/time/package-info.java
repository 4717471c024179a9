/** The application's clock, background tasks and the shutdown signal. */
@NullMarked
package org.novaris.platform.time;

import org.jspecify.annotations.NullMarked;
