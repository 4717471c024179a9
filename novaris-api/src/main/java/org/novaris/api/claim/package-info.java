/** The request and response records of claims, their assessments and their ledgers. */
@NullMarked
package org.novaris.api.claim;

import org.jspecify.annotations.NullMarked;
