/** Publishes the outbox's events to the policy events topic. */
@NullMarked
package org.novaris.policy.publishing;

import org.jspecify.annotations.NullMarked;
