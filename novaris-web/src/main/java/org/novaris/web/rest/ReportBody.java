package org.novaris.web.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.report.Grid;
import org.novaris.api.report.Report;
import org.novaris.reports.ReportCsv;

/**
 * Streams a report as JSON or CSV.
 *
 * @param pageLoader if not null, fetches the page after a cursor, so that all pages are sent with only one in memory
 */
record ReportBody<T extends Record>(
        Class<T> rowType, Report<T> firstPage, @Nullable Function<String, Report<T>> pageLoader) {
    ReportBody(Class<T> rowType, Report<T> report) {
        this(rowType, report, null);
    }

    Response toResponse(ReportQuery.@Nullable Format format, String name) {
        boolean csv = format == ReportQuery.Format.CSV;
        StreamingOutput body = bytes -> {
            var out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            if (csv) {
                writeCsv(out);
            } else {
                writeJson(out);
            }
            out.flush();
        };
        return Response.ok(body, csv ? "text/csv;charset=UTF-8" : MediaType.APPLICATION_JSON)
                .header(HttpHeaders.CONTENT_DISPOSITION, csv ? "attachment; filename=" + name + ".csv" : null)
                .header("Novaris-Known-At", firstPage.knownAt().toString())
                .header("Novaris-Next", getNext())
                .build();
    }

    private void writeCsv(Writer out) throws IOException {
        ReportCsv.writeHeader(Grid.of(rowType, firstPage.items()), out);
        for (Report<T> page = firstPage; page != null; page = fetchNextPage(page)) {
            ReportCsv.writeRows(Grid.of(rowType, page.items()), out);
        }
    }

    private void writeJson(Writer out) throws IOException {
        String empty = Json.writeValue(new Report<>(firstPage.asOf(), firstPage.knownAt(), List.of(), getNext()));
        int items = empty.indexOf("[]") + 1;
        out.write(empty, 0, items);
        String separator = "";
        for (Report<T> page = firstPage; page != null; page = fetchNextPage(page)) {
            for (T row : page.items()) {
                out.append(separator).append(Json.writeValue(row));
                separator = ",";
            }
        }
        out.write(empty.substring(items));
    }

    /** Returns the cursor of the next page, or null if the response contains all remaining rows. */
    private @Nullable String getNext() {
        return pageLoader == null ? firstPage.next() : null;
    }

    private @Nullable Report<T> fetchNextPage(Report<T> page) {
        return pageLoader == null || page.next() == null ? null : pageLoader.apply(page.next());
    }
}
