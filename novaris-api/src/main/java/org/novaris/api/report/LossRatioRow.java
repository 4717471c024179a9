package org.novaris.api.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/**
 * One year's premium and claims. The {@link YearBasis} decides the year of a claim and of earned premium.
 *
 * @param policies the number of terms that begin in the year
 * @param premium the written premium of those terms
 * @param lossRatio incurred over earned premium in percent, with one decimal; null without earned premium
 * @param earnedPremium the premium of the days up to {@code asOf}, or up to today
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record LossRatioRow(
        int year,
        @Nullable Currency currency,
        long policies,
        BigDecimal premium,
        long claims,
        BigDecimal paid,
        BigDecimal incurred,
        @Nullable BigDecimal lossRatio,
        BigDecimal earnedPremium) {}
