/** Claim attachments. They are stored in the database in chunks, so no server holds a whole file in memory. */
@NullMarked
package org.novaris.claims.attachment;

import org.jspecify.annotations.NullMarked;
