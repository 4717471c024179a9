/** Configures the generation of the request builders. */
@NullMarked
package org.novaris.api.builder;

import org.jspecify.annotations.NullMarked;
