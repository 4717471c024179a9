package org.novaris.claims.handling;

import java.math.BigDecimal;
import java.util.Currency;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Money;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Closure;
import org.novaris.claims.ledger.Ledger;

/** Compares a requested closure with the claim's ledger. */
final class ClosureRules {
    private ClosureRules() {}

    /** Rejects a closure over a pending payment, and returns a notice where the payments contradict {@code closure}. */
    static List<String> checkClosure(Closure closure, Ledger ledger, @Nullable Currency currency) {
        if (ledger.hasPendingPayment()) {
            throw new Refusal(
                    ProblemType.PAYMENT_PENDING,
                    "A payment on this claim awaits approval. A supervisor must approve or reject it, or its author must withdraw it, before the claim is closed.");
        }
        BigDecimal paid = ledger.calculatePaidIndemnity();
        if (closure == Closure.SETTLED && paid.signum() == 0) {
            return List.of("The closure is SETTLED, but no indemnity has been paid.");
        }
        if (closure == Closure.DENIED && paid.signum() > 0 && currency != null) {
            return List.of(
                    "The closure is DENIED, but %s of indemnity has been paid.".formatted(new Money(paid, currency)));
        }
        return List.of();
    }
}
