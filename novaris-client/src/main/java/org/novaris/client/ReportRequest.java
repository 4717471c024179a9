package org.novaris.client;

import java.time.YearMonth;
import java.util.Map;
import java.util.TreeMap;
import org.novaris.api.report.BordereauRow;
import org.novaris.api.report.Cutoff;
import org.novaris.api.report.LossRatioRow;
import org.novaris.api.report.Report;
import org.novaris.api.report.SummaryRow;
import org.novaris.api.report.TriangleRow;
import org.novaris.api.report.YearBasis;
import tools.jackson.core.type.TypeReference;

/** Specifies a report and its parameters. {@code T} is the row type. */
public final class ReportRequest<T extends Record> {
    final TypeReference<Report<T>> responseType;
    private final Class<T> rowType;
    private final String name;
    private final Map<String, String> query;

    private ReportRequest(
            String name,
            Map<String, String> reportParameters,
            Cutoff cutoff,
            Class<T> rowType,
            TypeReference<Report<T>> responseType) {
        this.name = name;
        this.rowType = rowType;
        this.responseType = responseType;
        query = UrlEncoding.toParameters(cutoff);
        query.putAll(reportParameters);
    }

    public static ReportRequest<SummaryRow> summary(Cutoff cutoff) {
        return new ReportRequest<>("summary", Map.of(), cutoff, SummaryRow.class, new TypeReference<>() {});
    }

    /** Uses the basis {@link YearBasis#ACCIDENT}. */
    public static ReportRequest<LossRatioRow> lossRatio(Cutoff cutoff) {
        return lossRatio(YearBasis.ACCIDENT, cutoff);
    }

    public static ReportRequest<LossRatioRow> lossRatio(YearBasis basis, Cutoff cutoff) {
        Map<String, String> reportParameters = Map.of("basis", basis.name());
        return new ReportRequest<>(
                "loss-ratio", reportParameters, cutoff, LossRatioRow.class, new TypeReference<>() {});
    }

    /** Uses the basis {@link YearBasis#ACCIDENT}. */
    public static ReportRequest<TriangleRow> triangle(TriangleRow.Measure measure, Cutoff cutoff) {
        return triangle(measure, YearBasis.ACCIDENT, cutoff);
    }

    public static ReportRequest<TriangleRow> triangle(TriangleRow.Measure measure, YearBasis basis, Cutoff cutoff) {
        Map<String, String> reportParameters = Map.of("measure", measure.name(), "basis", basis.name());
        return new ReportRequest<>("triangle", reportParameters, cutoff, TriangleRow.class, new TypeReference<>() {});
    }

    public static ReportRequest<BordereauRow> bordereau(YearMonth month, Cutoff cutoff) {
        Map<String, String> reportParameters = Map.of("month", month.toString());
        return new ReportRequest<>("bordereau", reportParameters, cutoff, BordereauRow.class, new TypeReference<>() {});
    }

    public Class<T> rowType() {
        return rowType;
    }

    String buildPath(String format) {
        Map<String, String> parameters = new TreeMap<>(query);
        parameters.put("format", format);
        return "/api/reports/" + name + UrlEncoding.buildQueryString(parameters);
    }
}
