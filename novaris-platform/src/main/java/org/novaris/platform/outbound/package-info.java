/** At-least-once delivery of stored messages to an external receiver, with leases, retries and a rate limit. */
@NullMarked
package org.novaris.platform.outbound;

import org.jspecify.annotations.NullMarked;
