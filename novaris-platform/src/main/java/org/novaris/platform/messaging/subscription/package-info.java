/** Discovers the subscriptions that the modules declare, validates their configuration, and starts and pauses them. */
@NullMarked
package org.novaris.platform.messaging.subscription;

import org.jspecify.annotations.NullMarked;
