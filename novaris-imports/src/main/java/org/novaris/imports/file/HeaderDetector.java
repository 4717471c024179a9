package org.novaris.imports.file;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.novaris.api.Refusal;
import org.novaris.api.importing.ImportOptions;

/** Detects the header: the line that matches the most fields, among the first lines of all candidate sheets. */
final class HeaderDetector {
    private static final int MAX_SCANNED_LINES = 50;

    /** @param tableScore ranks lines that match no field, by width and by the number of lines with that width */
    private record Candidate(ColumnMapping columnMapping, long tableScore) {}

    private static final Comparator<Candidate> BEST_FIRST = Comparator.<Candidate>comparingLong(
                    candidate -> -candidate.columnMapping().countMappedFields())
            .thenComparingLong(candidate -> -candidate.tableScore())
            .thenComparingInt(candidate -> candidate.columnMapping().getHeader().number());

    private HeaderDetector() {}

    static ColumnMapping detectMapping(List<Sheet> sheets, List<Field> fields, ImportOptions options)
            throws IOException {
        List<Candidate> candidates = new ArrayList<>();
        List<Refusal> errors = new ArrayList<>();
        for (Sheet sheet : sheets) {
            List<Line> lines = new ArrayList<>();
            try {
                sheet.readLines(line -> lines.add(line) && lines.size() < MAX_SCANNED_LINES);
            } catch (Refusal error) {
                // A wrong separator can cause a quoting error. A real error is thrown again when the file is scanned.
                errors.add(error);
            }
            lines.stream()
                    .map(line -> createCandidate(new ColumnMapping(sheet, line, fields, options), lines))
                    .min(BEST_FIRST)
                    .ifPresent(candidates::add);
        }
        ColumnMapping best = candidates.stream()
                .min(BEST_FIRST)
                .orElseThrow(() -> errors.isEmpty() ? Refusal.ofMalformedRequest("The file is empty.") : errors.get(0))
                .columnMapping();
        List<String> matchingSheetNames = candidates.stream()
                .map(Candidate::columnMapping)
                .filter(other -> isAlternative(other, best))
                .map(other -> other.getSheet().getName())
                .toList();
        if (matchingSheetNames.size() > 1) {
            throw FileErrors.createOptionRequiredError(
                    "sheet",
                    "The sheets " + ColumnMapping.formatHeaders(matchingSheetNames)
                            + " all have these columns. Import one at a time, with sheet=NAME.");
        }
        return best;
    }

    private static Candidate createCandidate(ColumnMapping columnMapping, List<Line> lines) {
        int size = columnMapping.getHeader().cells().size();
        long sameWidthCount =
                lines.stream().filter(line -> line.cells().size() == size).count();
        return new Candidate(
                columnMapping,
                columnMapping.countMappedFields() > 0 ? 0 : sameWidthCount * (columnMapping.countHeaderCells() - 1));
    }

    /** Whether {@code other} is a workbook sheet that has every required column that {@code best} has. */
    private static boolean isAlternative(ColumnMapping other, ColumnMapping best) {
        return !other.getSheet().isText()
                && other.countMappedFields() > 0
                && best.getFields().stream()
                        .filter(field -> field.required() && best.findColumnHeader(field) != null)
                        .allMatch(field -> other.findColumnHeader(field) != null);
    }
}
