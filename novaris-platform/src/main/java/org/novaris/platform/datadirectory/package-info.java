/** Files in the data directory that both the server and the launcher use. This package needs only the JDK and JDBC. */
@NullMarked
package org.novaris.platform.datadirectory;

import org.jspecify.annotations.NullMarked;
