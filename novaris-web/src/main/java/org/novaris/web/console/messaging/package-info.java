/** The operator's pages for destinations, subscribers and dead letters. */
@NullMarked
package org.novaris.web.console.messaging;

import org.jspecify.annotations.NullMarked;
