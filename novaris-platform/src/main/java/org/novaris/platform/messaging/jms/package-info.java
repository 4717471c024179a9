/** Helpers for JMS clients that run on background threads, outside a container transaction. */
@NullMarked
package org.novaris.platform.messaging.jms;

import org.jspecify.annotations.NullMarked;
