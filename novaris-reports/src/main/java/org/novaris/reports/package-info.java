/** Reports that the database aggregates, at any accounting date ({@code asOf}) and recorded time ({@code knownAt}). */
@NullMarked
package org.novaris.reports;

import org.jspecify.annotations.NullMarked;
