package org.novaris.policy.timeline;

import static java.util.Objects.requireNonNullElse;
import static org.novaris.api.TextNormalizer.normalizeIdentifier;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Currency;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Code;
import org.novaris.api.Money;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Refusal;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Endorsement.CoverageChange;
import org.novaris.api.policy.Endorsement.HolderChange;
import org.novaris.api.policy.PolicyRequest;

/** Validates a request for storage: coverage codes must be distinct, and amounts get the currency's scale. */
final class PolicyRequestNormalizer {
    private PolicyRequestNormalizer() {}

    static PolicyRequest normalizeTerm(PolicyNumber number, PolicyRequest term) {
        Currency currency = term.currency();
        requireDistinctCodes(term.coverages().stream().map(Coverage::code).toList());
        List<Coverage> coverages = new ArrayList<>();
        for (Coverage coverage : term.coverages()) {
            String field = "coverages[" + coverages.size() + "].";
            coverages.add(new Coverage(
                    coverage.code(),
                    Money.exactly(coverage.limit(), currency, field + "limit").amount(),
                    Money.exactly(coverage.deductible(), currency, field + "deductible")
                            .amount(),
                    scaleOptionalAmount(coverage.aggregateLimit(), currency, field + "aggregateLimit")));
        }
        return new PolicyRequest(
                number,
                term.product(),
                currency,
                scaleOptionalAmount(term.premium(), currency, "premium"),
                term.holder(),
                term.effectiveDate(),
                term.expirationDate(),
                term.deductibleBasis(),
                coverages);
    }

    static Endorsement normalizeEndorsement(Endorsement endorsement, Currency currency) {
        requireDistinctCodes(
                endorsement.coverages().stream().map(CoverageChange::code).toList());
        List<CoverageChange> coverages = new ArrayList<>();
        for (CoverageChange change : endorsement.coverages()) {
            String field = "coverages[" + coverages.size() + "]";
            boolean setsAmounts = change.limit() != null
                    || change.deductible() != null
                    || change.aggregateLimit() != null
                    || !change.clear().isEmpty();
            if (setsAmounts == change.remove()) {
                throw Refusal.ofInvalidField(
                        field, "must either set or clear a limit, deductible or aggregateLimit, or be removed");
            }
            requireNotSetAndCleared(
                    change.clear(), CoverageChange.DEDUCTIBLE, change.deductible(), field + ".deductible");
            requireNotSetAndCleared(
                    change.clear(), CoverageChange.AGGREGATE_LIMIT, change.aggregateLimit(), field + ".aggregateLimit");
            coverages.add(new CoverageChange(
                    change.code(),
                    scaleOptionalAmount(change.limit(), currency, field + ".limit"),
                    scaleOptionalAmount(change.deductible(), currency, field + ".deductible"),
                    scaleOptionalAmount(change.aggregateLimit(), currency, field + ".aggregateLimit"),
                    change.remove(),
                    change.clear()));
        }
        BigDecimal premium =
                scaleOptionalAmount(endorsement.fullTermPremiumChange(), currency, "fullTermPremiumChange");
        requireNotSetAndCleared(endorsement.clear(), Endorsement.PREMIUM, premium, "fullTermPremiumChange");
        HolderChange holder = endorsement.holder();
        if (holder != null) {
            requireNotSetAndCleared(holder.clear(), HolderChange.EMAIL, holder.email(), "holder.email");
        }
        if (premium == null
                && endorsement.clear().isEmpty()
                && EndorsementNotices.describeChangedFields(endorsement).isEmpty()) {
            throw Refusal.ofInvalidField(
                    "coverages", "or holder or fullTermPremiumChange must name something to change");
        }
        return new Endorsement(
                endorsement.effectiveDate(), holder, premium, coverages, endorsement.reason(), endorsement.clear());
    }

    private static void requireNotSetAndCleared(List<String> clear, String name, @Nullable Object value, String field) {
        if (value != null && clear.contains(name)) {
            throw Refusal.ofInvalidField(field, "cannot be set and cleared in one endorsement");
        }
    }

    /** Compares two terms, ignoring the order of their coverages and the Unicode form of their holders. */
    static boolean isSameTerm(PolicyRequest one, PolicyRequest other) {
        return listComparedFields(one).equals(listComparedFields(other));
    }

    private static List<?> listComparedFields(PolicyRequest term) {
        return Arrays.asList(
                term.product(),
                term.currency(),
                term.premium(),
                normalizeIdentifier(term.holder().name()),
                normalizeIdentifier(requireNonNullElse(term.holder().email(), "")),
                term.effectiveDate(),
                term.expirationDate(),
                term.deductibleBasis(),
                Set.copyOf(term.coverages()));
    }

    private static void requireDistinctCodes(List<Code> codes) {
        Set<Code> seen = new HashSet<>();
        for (Code code : codes) {
            if (!seen.add(code)) {
                throw Refusal.ofInvalidField("coverages[" + seen.size() + "].code", "repeats " + code);
            }
        }
    }

    private static @Nullable BigDecimal scaleOptionalAmount(
            @Nullable BigDecimal amount, Currency currency, String field) {
        return amount == null ? null : Money.exactly(amount, currency, field).amount();
    }
}
