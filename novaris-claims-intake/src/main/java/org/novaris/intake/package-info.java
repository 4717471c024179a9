/** The JMS endpoints for claims: request/reply over the intake queue, and reassessment after policy events. */
@NullMarked
package org.novaris.intake;

import org.jspecify.annotations.NullMarked;
