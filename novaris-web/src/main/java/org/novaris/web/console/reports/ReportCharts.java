package org.novaris.web.console.reports;

import java.math.BigDecimal;
import java.util.Currency;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.novaris.api.report.LossRatioRow;
import org.novaris.web.console.page.Bar;
import org.novaris.web.console.page.Formats;

/** Prepares report rows for the charts of the report page. */
public final class ReportCharts {
    private static final int MAX_SHADE = 5;

    private ReportCharts() {}

    /** Groups {@code rows} by currency code, because amounts in different currencies cannot share a chart. */
    public static <T> Map<String, List<T>> groupByCurrency(List<T> rows, Function<T, @Nullable Currency> getCurrency) {
        return rows.stream()
                .collect(Collectors.groupingBy(
                        row -> Objects.toString(getCurrency.apply(row), "Unknown currency"),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }

    public static List<Bar> createLossRatioBars(List<LossRatioRow> rows) {
        return rows.stream()
                .map(row -> new Bar(
                        Integer.toString(row.year()),
                        row.lossRatio() == null ? 0 : row.lossRatio().doubleValue(),
                        formatLossRatio(row),
                        row.year() + ": " + formatLossRatio(row)))
                .toList();
    }

    public static String formatLossRatio(LossRatioRow row) {
        return Formats.formatAmount(row.lossRatio()) + (row.lossRatio() == null ? "" : "%");
    }

    /** Maps {@code value} to a shade from 0 to 5. The square root scale keeps small values distinct from zero. */
    public static int calculateShade(BigDecimal value, double maxValue) {
        return value.signum() > 0 ? (int) Math.ceil(MAX_SHADE * Math.sqrt(value.doubleValue() / maxValue)) : 0;
    }
}
