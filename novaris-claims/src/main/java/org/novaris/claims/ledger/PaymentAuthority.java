package org.novaris.claims.ledger;

import java.math.BigDecimal;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.novaris.api.Json;
import org.novaris.common.account.Role;
import org.novaris.platform.request.Caller;

/** The total that an adjuster may pay on one claim without approval. It is zero for an unlisted currency. */
public record PaymentAuthority(Map<Currency, BigDecimal> limitsByCurrency) {

    /** Parses {@code entries} such as {@code EUR=25000}. */
    public static PaymentAuthority parse(List<String> entries) {
        Map<Currency, BigDecimal> limitsByCurrency = new HashMap<>();
        for (String entry : entries) {
            String[] parts = entry.split("=", 2);
            limitsByCurrency.put(
                    Json.readParameter("novaris.authority", parts[0], Currency.class),
                    Json.readParameter("novaris.authority", parts[parts.length - 1], BigDecimal.class));
        }
        return new PaymentAuthority(limitsByCurrency);
    }

    public boolean isApprovalRequired(Caller author, StoredEntry payment, Ledger ledger, Currency currency) {
        BigDecimal total = ledger.calculateCommitted().add(payment.getAmount());
        return payment.isExGratia()
                || (!author.hasAnyRole(Role.SUPERVISOR)
                        && total.compareTo(limitsByCurrency.getOrDefault(currency, BigDecimal.ZERO)) > 0);
    }
}
