/**
 * The web console: a Jakarta REST application that renders HTML with jte. Its controllers call the same operations as
 * the REST API and contain no business rules.
 */
@NullMarked
package org.novaris.web.console;

import org.jspecify.annotations.NullMarked;
