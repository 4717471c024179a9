/** Completes the OpenAPI document that SmallRye generates during the build. These classes are not in the WAR. */
@NullMarked
package org.novaris.web.openapi;

import org.jspecify.annotations.NullMarked;
