/** Renders a policy event as a PDF. */
@NullMarked
package org.novaris.notification.document.schedule;

import org.jspecify.annotations.NullMarked;
