/** The report page. */
@NullMarked
package org.novaris.web.console.reports;

import org.jspecify.annotations.NullMarked;
