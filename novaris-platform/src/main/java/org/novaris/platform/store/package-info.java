/** Database access: schema migrations, read transactions and the single writer thread with group commit. */
@NullMarked
package org.novaris.platform.store;

import org.jspecify.annotations.NullMarked;
