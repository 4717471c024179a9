/** Parses CSV and XLSX files, detects their formats and groups their rows. This package has no insurance logic. */
@NullMarked
package org.novaris.imports.file;

import org.jspecify.annotations.NullMarked;
