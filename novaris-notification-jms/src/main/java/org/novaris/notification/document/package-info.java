/** Generates and stores one PDF for each policy event. */
@NullMarked
package org.novaris.notification.document;

import org.jspecify.annotations.NullMarked;
