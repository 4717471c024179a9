/** Detects and flags claims that have the same policy and loss date. */
@NullMarked
package org.novaris.claims.duplicate;

import org.jspecify.annotations.NullMarked;
