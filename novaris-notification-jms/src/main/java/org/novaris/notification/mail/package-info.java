/** Composes and stores one e-mail per customer-facing event, and retries it until the mail server accepts it. */
@NullMarked
package org.novaris.notification.mail;

import org.jspecify.annotations.NullMarked;
