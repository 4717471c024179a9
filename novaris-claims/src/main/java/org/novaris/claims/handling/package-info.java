/** The non-financial operations on a claim: amendments, assignment, flags, notes and closure. */
@NullMarked
package org.novaris.claims.handling;

import org.jspecify.annotations.NullMarked;
