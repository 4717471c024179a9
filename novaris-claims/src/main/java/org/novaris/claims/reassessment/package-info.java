/** Reassesses the claims of a policy after the policy has changed. */
@NullMarked
package org.novaris.claims.reassessment;

import org.jspecify.annotations.NullMarked;
