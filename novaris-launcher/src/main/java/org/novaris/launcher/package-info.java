/** The commands of {@code bin/novaris} that operate on a data directory, including server startup. */
@NullMarked
package org.novaris.launcher;

import org.jspecify.annotations.NullMarked;
