/** The published events, a claim's event history, and the documents and e-mails that are generated from events. */
@NullMarked
package org.novaris.api.event;

import org.jspecify.annotations.NullMarked;
