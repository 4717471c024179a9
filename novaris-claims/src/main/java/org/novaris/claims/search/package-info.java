/** Lists claims by any filter, and counts worklists and daily registrations, without scanning the claim table. */
@NullMarked
package org.novaris.claims.search;

import org.jspecify.annotations.NullMarked;
