/** The types that the server and its clients share: money, identifiers, problem details and their JSON mapping. */
@NullMarked
package org.novaris.api;

import org.jspecify.annotations.NullMarked;
