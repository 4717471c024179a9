package org.novaris.api.claim;

import java.math.BigDecimal;
import java.util.Currency;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Money;

/**
 * The sums of a claim's ledger. {@code incurred} is paid plus outstanding; {@code netIncurred} subtracts recoveries.
 */
public record Totals(
        BigDecimal paid, BigDecimal outstanding, BigDecimal recovered, BigDecimal incurred, BigDecimal netIncurred) {
    public static Totals of(
            BigDecimal paid, BigDecimal outstanding, BigDecimal recovered, @Nullable Currency currency) {
        BigDecimal incurred = paid.add(outstanding);
        return new Totals(
                Money.written(paid, currency),
                Money.written(outstanding, currency),
                Money.written(recovered, currency),
                Money.written(incurred, currency),
                Money.written(incurred.subtract(recovered), currency));
    }
}
