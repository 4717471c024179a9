/** The event subscribers that generate policy documents and send e-mail to customers. */
@NullMarked
package org.novaris.notification;

import org.jspecify.annotations.NullMarked;
