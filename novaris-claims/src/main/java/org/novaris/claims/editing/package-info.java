/** Changes a claim in a write transaction, and records each change as an event. All claim operations use it. */
@NullMarked
package org.novaris.claims.editing;

import org.jspecify.annotations.NullMarked;
