/** The request and response records of the operator endpoints. */
@NullMarked
package org.novaris.api.ops;

import org.jspecify.annotations.NullMarked;
