/** The resource adapter that connects Liberty to the embedded broker or to an external broker. */
@NullMarked
package org.novaris.broker.adapter;

import org.jspecify.annotations.NullMarked;
