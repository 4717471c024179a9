package org.novaris.api.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Currency;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.PolicyNumber;

/**
 * The movements of one claim in one month. Each {@code CarriedForward} amount is the sum of {@code BroughtForward} and
 * {@code Moved}, and equals the next month's {@code BroughtForward}.
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record BordereauRow(
        ClaimNumber claimNumber,
        @Nullable String reference,
        PolicyNumber policyNumber,
        LocalDate lossDate,
        @Nullable Currency currency,
        BigDecimal paidBroughtForward,
        BigDecimal paidMoved,
        BigDecimal paidCarriedForward,
        BigDecimal outstandingBroughtForward,
        BigDecimal outstandingMoved,
        BigDecimal outstandingCarriedForward,
        BigDecimal recoveredBroughtForward,
        BigDecimal recoveredMoved,
        BigDecimal recoveredCarriedForward) {}
