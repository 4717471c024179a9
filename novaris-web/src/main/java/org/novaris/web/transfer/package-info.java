/** Limits the threads that slow HTTP clients can block. */
@NullMarked
package org.novaris.web.transfer;

import org.jspecify.annotations.NullMarked;
