/** The claim entity with its rules, its repository and its API view. Each subpackage implements one feature. */
@NullMarked
package org.novaris.claims;

import org.jspecify.annotations.NullMarked;
