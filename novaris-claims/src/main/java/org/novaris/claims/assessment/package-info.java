/** Calculates the amount that a policy pays for a claim. */
@NullMarked
package org.novaris.claims.assessment;

import org.jspecify.annotations.NullMarked;
