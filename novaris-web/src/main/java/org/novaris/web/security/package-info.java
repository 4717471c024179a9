/** Authentication for the console and the REST API. Liberty verifies every password and token. */
@NullMarked
package org.novaris.web.security;

import org.jspecify.annotations.NullMarked;
