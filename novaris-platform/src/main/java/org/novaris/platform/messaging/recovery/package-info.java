/** Detects the loss of a broker's store, and sends again what the built-in subscribers had not consumed. */
@NullMarked
package org.novaris.platform.messaging.recovery;

import org.jspecify.annotations.NullMarked;
