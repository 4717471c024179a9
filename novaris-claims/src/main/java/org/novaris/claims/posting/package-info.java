/** The operations that change a claim's ledger: posting, approving, rejecting and voiding entries. */
@NullMarked
package org.novaris.claims.posting;

import org.jspecify.annotations.NullMarked;
