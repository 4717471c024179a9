/** Imports policies, claims and ledger entries from files, with the same business rules as the other entry points. */
@NullMarked
package org.novaris.imports;

import org.jspecify.annotations.NullMarked;
