/** The Prometheus metrics at {@code /metrics}. */
@NullMarked
package org.novaris.web.metrics;

import org.jspecify.annotations.NullMarked;
