/** File operations that the server, the broker and the launcher share. */
@NullMarked
package org.novaris.common.io;

import org.jspecify.annotations.NullMarked;
