/** Binds HTML forms to the request records of the REST API. */
@NullMarked
package org.novaris.web.console.form;

import org.jspecify.annotations.NullMarked;
