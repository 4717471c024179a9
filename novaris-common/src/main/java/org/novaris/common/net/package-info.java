/** Network utilities that the server, the broker and the launcher share. */
@NullMarked
package org.novaris.common.net;

import org.jspecify.annotations.NullMarked;
