/** A policy's timeline and the rules for changing it. These classes need no container. */
@NullMarked
package org.novaris.policy.timeline;

import org.jspecify.annotations.NullMarked;
