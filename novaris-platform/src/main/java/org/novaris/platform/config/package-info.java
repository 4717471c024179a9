/** Reads configuration variables. */
@NullMarked
package org.novaris.platform.config;

import org.jspecify.annotations.NullMarked;
