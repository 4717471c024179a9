package org.novaris.web.rest;

import static java.util.Objects.requireNonNullElse;
import static org.novaris.common.account.Role.SUPERVISOR;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.YearMonth;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.headers.Header;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Refusal;
import org.novaris.api.report.BordereauRow;
import org.novaris.api.report.Cutoff;
import org.novaris.api.report.LossRatioRow;
import org.novaris.api.report.Report;
import org.novaris.api.report.SummaryRow;
import org.novaris.api.report.TriangleRow;
import org.novaris.api.report.YearBasis;
import org.novaris.platform.request.Caller;
import org.novaris.platform.store.Paging;
import org.novaris.reports.ReportService;

@Path("reports")
@ApplicationScoped
@Tag(ref = "Report")
@SecurityRequirement(name = "account", scopes = "supervisor")
public class ReportResource {
    private static final String BASIS =
            "Whether a claim belongs to the year of its loss (`ACCIDENT`, the default) or of its term.";

    // These records only declare the response schemas, because an annotation cannot name a generic type.
    record SummaryRowReport(@JsonUnwrapped Report<SummaryRow> report) {}

    record LossRatioRowReport(@JsonUnwrapped Report<LossRatioRow> report) {}

    record TriangleRowReport(@JsonUnwrapped Report<TriangleRow> report) {}

    record BordereauRowReport(@JsonUnwrapped Report<BordereauRow> report) {}

    @Inject
    CurrentRequest currentRequest;

    @Inject
    ReportService reports;

    @GET
    @Path("summary")
    @Operation(operationId = "report.summary", summary = "Totals all claims by currency")
    @APIResponse(
            responseCode = "200",
            description = "The report.",
            headers = @Header(name = "Novaris-Known-At", ref = "KnownAt"),
            content = {
                @Content(
                        mediaType = MediaType.APPLICATION_JSON,
                        schema = @Schema(implementation = SummaryRowReport.class)),
                @Content(mediaType = "text/csv")
            })
    public Response getSummary(@BeanParam ReportQuery query) {
        return new ReportBody<>(SummaryRow.class, reports.getSummary(currentRequest.getCaller(), query.toCutoff()))
                .toResponse(query.format, "summary");
    }

    @GET
    @Path("loss-ratio")
    @Operation(operationId = "report.lossRatio", summary = "Calculates the loss ratio by year")
    @APIResponse(
            responseCode = "200",
            description = "The report.",
            headers = @Header(name = "Novaris-Known-At", ref = "KnownAt"),
            content = {
                @Content(
                        mediaType = MediaType.APPLICATION_JSON,
                        schema = @Schema(implementation = LossRatioRowReport.class)),
                @Content(mediaType = "text/csv")
            })
    public Response getLossRatio(
            @Parameter(description = BASIS) @QueryParam("basis") @Nullable YearBasis basis,
            @BeanParam ReportQuery query) {
        var lossRatio = reports.getLossRatio(
                currentRequest.getCaller(), requireNonNullElse(basis, YearBasis.ACCIDENT), query.toCutoff());
        return new ReportBody<>(LossRatioRow.class, lossRatio).toResponse(query.format, "loss-ratio");
    }

    @GET
    @Path("triangle")
    @Operation(operationId = "report.triangle", summary = "Calculates the loss development triangle")
    @APIResponse(
            responseCode = "200",
            description = "The report.",
            headers = @Header(name = "Novaris-Known-At", ref = "KnownAt"),
            content = {
                @Content(
                        mediaType = MediaType.APPLICATION_JSON,
                        schema = @Schema(implementation = TriangleRowReport.class)),
                @Content(mediaType = "text/csv")
            })
    public Response getTriangle(
            @Parameter(description = "`PAID` by default.") @QueryParam("measure") TriangleRow.@Nullable Measure measure,
            @Parameter(description = BASIS) @QueryParam("basis") @Nullable YearBasis basis,
            @BeanParam ReportQuery query) {
        var triangle = reports.getTriangle(
                currentRequest.getCaller(),
                requireNonNullElse(measure, TriangleRow.Measure.PAID),
                requireNonNullElse(basis, YearBasis.ACCIDENT),
                query.toCutoff());
        return new ReportBody<>(TriangleRow.class, triangle).toResponse(query.format, "triangle");
    }

    /** Without a {@code limit}, the response contains all rows, which are read from the database page by page. */
    @GET
    @Path("bordereau")
    @Operation(operationId = "report.bordereau", summary = "Lists each claim's movements in a month")
    @APIResponse(
            responseCode = "200",
            description = "The report.",
            headers = {@Header(name = "Novaris-Known-At", ref = "KnownAt"), @Header(name = "Novaris-Next", ref = "Next")
            },
            content = {
                @Content(
                        mediaType = MediaType.APPLICATION_JSON,
                        schema = @Schema(implementation = BordereauRowReport.class)),
                @Content(mediaType = "text/csv")
            })
    public Response getBordereau(
            @Parameter(description = "The month to report.", required = true, example = "2025-06")
                    @QueryParam("month")
                    @Nullable
                    String monthText,
            @BeanParam ReportQuery query,
            @BeanParam PageQuery page) {
        Caller caller = currentRequest.getCaller();
        caller.requireAnyRole(SUPERVISOR);
        YearMonth month = parseMonth(monthText);
        int size = requireNonNullElse(page.limit, Paging.MAX_LIMIT);
        Report<BordereauRow> first =
                reports.getBordereau(caller, month, query.toCutoff(), new Paging(page.after, size));
        var fixedCutoff = new Cutoff(query.asOf, first.knownAt());
        ReportBody<BordereauRow> body = page.limit != null
                ? new ReportBody<>(BordereauRow.class, first)
                : new ReportBody<>(
                        BordereauRow.class,
                        first,
                        next -> reports.getBordereau(caller, month, fixedCutoff, new Paging(Long.valueOf(next), size)));
        return body.toResponse(query.format, "bordereau-" + month);
    }

    private static YearMonth parseMonth(@Nullable String text) {
        if (text == null || !text.matches("[1-9]\\d{3}-(0[1-9]|1[0-2])")) {
            throw Refusal.ofInvalidField("month", "must be a month such as 2025-03");
        }
        return YearMonth.parse(text);
    }
}
