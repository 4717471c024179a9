/** Builds MIME messages and sends them over pooled SMTP connections. This package does not access the database. */
@NullMarked
package org.novaris.notification.smtp;

import org.jspecify.annotations.NullMarked;
