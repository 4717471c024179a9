/** The module's SQL migrations and entities, and the upgrades of rows that earlier releases stored. */
@NullMarked
package org.novaris.claims.schema;

import org.jspecify.annotations.NullMarked;
