/** Traces a request by its id through the queue, the topic, document generation and e-mail. */
@NullMarked
package org.novaris.platform.trace;

import org.jspecify.annotations.NullMarked;
