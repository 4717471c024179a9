/** Passes each received message to its handler, and redelivers it or stores it as a dead letter if the handler fails. */
@NullMarked
package org.novaris.platform.messaging.delivery;

import org.jspecify.annotations.NullMarked;
