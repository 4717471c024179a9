/** Lucene indexes that follow the stored events, outside the write transactions. */
@NullMarked
package org.novaris.platform.search;

import org.jspecify.annotations.NullMarked;
