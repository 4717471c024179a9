package org.novaris.imports.file;

import java.util.List;
import org.novaris.api.Problem;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;

/** Creates the errors that reject a whole file, and formats values for error messages. */
final class FileErrors {
    private FileErrors() {}

    /** Creates the error for a file that can be parsed only if the request sets {@code option}. */
    static Refusal createOptionRequiredError(String option, String detail) {
        return new Refusal(new Problem(ProblemType.IMPORT_OPTION_REQUIRED, detail)
                .withErrors(List.of(new Problem.FieldError(option, detail))));
    }

    static Refusal createCorruptWorkbookError() {
        return Refusal.ofMalformedRequest(
                "The file is a ZIP archive, but not an XLSX workbook that can be read. Save it again as XLSX or CSV.");
    }

    static String quoteValue(String value) {
        return '"' + truncateValue(value) + '"';
    }

    static String truncateValue(String value) {
        String truncated = value.codePointCount(0, value.length()) > 80
                ? value.substring(0, value.offsetByCodePoints(0, 80)) + "…"
                : value;
        return truncated.replace('\0', '\uFFFD');
    }
}
