package org.novaris.web.rest;

import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;
import org.novaris.api.report.Cutoff;

/** The query parameters that all reports share. */
public class ReportQuery {
    @Schema(name = "ReportQuery.Format")
    public enum Format {
        JSON,
        CSV
    }

    @Parameter(description = "The last date whose records are included and whose premium is earned.")
    @QueryParam("asOf")
    @Nullable
    LocalDate asOf;

    @Parameter(description = "Excludes what was recorded after this instant; now by default.")
    @QueryParam("knownAt")
    @Nullable
    Instant knownAt;

    @Parameter(description = "`JSON` by default.")
    @QueryParam("format")
    @Nullable
    Format format;

    Cutoff toCutoff() {
        return new Cutoff(asOf, knownAt);
    }
}
