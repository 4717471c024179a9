/** The transactional outbox: each event commits with the change that it describes, and is published afterwards. */
@NullMarked
package org.novaris.platform.messaging.outbox;

import org.jspecify.annotations.NullMarked;
