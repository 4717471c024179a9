/** Infrastructure without insurance logic: transactions, the outbox, idempotency, message delivery and the clock. */
@NullMarked
package org.novaris.platform;

import org.jspecify.annotations.NullMarked;
