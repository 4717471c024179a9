/** The Mustache templates of the letters, and the events that each template applies to. */
@NullMarked
package org.novaris.notification.template;

import org.jspecify.annotations.NullMarked;
