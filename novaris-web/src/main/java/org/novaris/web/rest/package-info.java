/**
 * The REST API. A resource method binds the request, calls one operation and builds the response. Business rules and
 * authorization are in the operations.
 */
@NullMarked
package org.novaris.web.rest;

import org.jspecify.annotations.NullMarked;
