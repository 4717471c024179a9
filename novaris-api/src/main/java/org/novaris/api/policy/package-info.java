/** The request and response records of policies and their changes. */
@NullMarked
package org.novaris.api.policy;

import org.jspecify.annotations.NullMarked;
