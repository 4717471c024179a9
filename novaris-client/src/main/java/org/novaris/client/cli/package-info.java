/** The client's commands of {@code bin/novaris}. */
@NullMarked
package org.novaris.client.cli;

import org.jspecify.annotations.NullMarked;
