/** Tests policy and claim behavior over REST on the packaged server. */
@NullMarked
package org.novaris.business;

import org.jspecify.annotations.NullMarked;
