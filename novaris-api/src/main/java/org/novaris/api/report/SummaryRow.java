package org.novaris.api.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/** The totals of all claims in one currency. {@code payable} excludes denied, withdrawn and duplicate claims. */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record SummaryRow(
        @Nullable Currency currency,
        long claims,
        BigDecimal claimed,
        BigDecimal payable,
        BigDecimal paid,
        BigDecimal outstanding) {}
