/** The classes that all controllers and templates use: views, redirects, URLs, formats and the request context. */
@NullMarked
package org.novaris.web.console.page;

import org.jspecify.annotations.NullMarked;
