/** The status records of the JMS destinations and their listeners. */
@NullMarked
package org.novaris.api.messaging;

import org.jspecify.annotations.NullMarked;
