package org.novaris.claims;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Money;
import org.novaris.api.Refusal;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.api.claim.Loss;

/** Validates the dates and amounts of a notice of loss. */
public final class LossRules {
    private LossRules() {}

    /** Runs the validations that need no database access. */
    public static void validateRequest(ClaimRequest request, LocalDate today) {
        requireNotInFuture("lossDate", request.lossDate(), today);
        requireNotInFuture("noticeDate", request.noticeDate(), today);
        requireMinorUnits(request.losses(), request.currency());
    }

    /**
     * Rejects a {@code date} more than one day after {@code today}. The extra day allows for the sender's time zone.
     */
    public static void requireNotInFuture(String field, @Nullable LocalDate date, LocalDate today) {
        if (date != null && date.isAfter(today.plusDays(1))) {
            throw Refusal.ofInvalidField(field, "lies in the future; today is " + today);
        }
    }

    public static void requireMinorUnits(List<Loss> losses, @Nullable Currency currency) {
        for (int i = 0; currency != null && i < losses.size(); i++) {
            BigDecimal amount = losses.get(i).amount();
            if (amount != null) {
                Money.exactly(amount, currency, "losses[" + i + "].amount");
            }
        }
    }
}
