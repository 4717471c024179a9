/** The stored form of claim events: the fields that each event changed, with references to personal data. */
@NullMarked
package org.novaris.claims.event;

import org.jspecify.annotations.NullMarked;
