package org.novaris.api.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The cumulative amounts of the claims of the year {@code origin}, at the end of that year and of each later year. */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record TriangleRow(int origin, @Nullable Currency currency, List<BigDecimal> values) {
    @Schema(name = "TriangleRow.Measure")
    public enum Measure {
        PAID,
        INCURRED
    }
}
