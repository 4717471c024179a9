/**
 * The checks of {@code /health/ready}. Without them, Liberty reports readiness even if the broker or the application
 * failed to start.
 */
@NullMarked
package org.novaris.web.health;

import org.jspecify.annotations.NullMarked;
