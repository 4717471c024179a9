/** The operations on policies, and their storage as a history of changes. */
@NullMarked
package org.novaris.policy;

import org.jspecify.annotations.NullMarked;
