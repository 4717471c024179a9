/** The ActiveMQ plugin of Novaris: authentication, authorization, and the routing of claims and events. */
@NullMarked
package org.novaris.broker;

import org.jspecify.annotations.NullMarked;
