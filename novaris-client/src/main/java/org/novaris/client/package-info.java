/** A typed client for Novaris's REST API, on the JDK's HTTP client. */
@NullMarked
package org.novaris.client;

import org.jspecify.annotations.NullMarked;
