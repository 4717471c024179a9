/** Request processing that all entry points share: authorization, validation and idempotency. */
@NullMarked
package org.novaris.platform.request;

import org.jspecify.annotations.NullMarked;
