package org.novaris.claims.ledger;

import java.time.LocalDate;
import java.util.Currency;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Code;
import org.novaris.api.Money;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.EntryRequest;
import org.novaris.api.policy.Policy;
import org.novaris.claims.LossRules;
import org.novaris.claims.StoredClaim;

/** The validations of an entry request that do not depend on the ledger's balances. */
public final class EntryRules {
    private EntryRules() {}

    public static void validateRequest(EntryRequest request, @Nullable Currency currency, LocalDate today) {
        if (request.type() == Entry.Type.VOID) {
            throw Refusal.ofInvalidField("type", "must be RESERVE, PAYMENT or RECOVERY; an entry is voided by its id");
        }
        if (request.type() != Entry.Type.RESERVE && request.amount().signum() == 0) {
            throw Refusal.ofInvalidField("amount", "must be more than zero");
        }
        if (request.coverage() == null
                && request.kind() == Entry.Kind.INDEMNITY
                && request.type() != Entry.Type.RECOVERY) {
            throw Refusal.ofInvalidField("coverage", "is required for indemnity");
        }
        if (request.exGratia() && (request.type() != Entry.Type.PAYMENT || request.reason() == null)) {
            throw Refusal.ofInvalidField(
                    request.reason() == null ? "reason" : "exGratia",
                    "is invalid: exGratia requires type PAYMENT and a reason");
        }
        if (currency != null) {
            Money.exactly(request.amount(), currency, "amount");
        }
        LossRules.requireNotInFuture("date", request.date(), today);
    }

    /** Validates {@code request} against the claim's fields, and returns {@code currency}. Rejects a null currency. */
    public static Currency validateAgainstClaim(
            EntryRequest request, @Nullable Currency currency, LocalDate lossDate, Set<Code> coverages) {
        if (currency == null) {
            throw new Refusal(
                    ProblemType.POLICY_UNMATCHED,
                    "The claim's currency is unknown, because its policy is unknown. Issue the policy, or amend the policy number.");
        }
        if (request.date() != null && request.date().isBefore(lossDate)) {
            throw Refusal.ofInvalidField("date", "lies before the loss date, " + lossDate);
        }
        if (request.coverage() != null && !coverages.contains(request.coverage())) {
            throw Refusal.ofInvalidField(
                    "coverage", "is neither on the claim nor on its policy, which have " + coverages);
        }
        return currency;
    }

    /** Returns the coverage codes that are valid in an entry: those of the losses, the policy and the ledger. */
    public static Set<Code> listValidCoverages(StoredClaim claim, Optional<Policy> policy, Ledger ledger) {
        Set<Code> coverages = new TreeSet<>();
        claim.getLosses().forEach(loss -> coverages.add(loss.coverage()));
        policy.ifPresent(term -> term.coverages().forEach(coverage -> coverages.add(coverage.code())));
        ledger.streamReserveKeys()
                .map(StoredEntry.ReserveKey::coverage)
                .filter(Objects::nonNull)
                .forEach(code -> coverages.add(new Code(code)));
        return coverages;
    }
}
