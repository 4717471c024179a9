package org.novaris.policy.timeline;

import static java.util.Objects.requireNonNullElseGet;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.policy.Cancellation;
import org.novaris.api.policy.ChangeRequest;
import org.novaris.api.policy.ChangeType;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Endorsement.CoverageChange;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;
import org.novaris.api.policy.PolicyChange.LaterTerm;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.api.policy.Reinstatement;
import org.novaris.api.policy.Renewal;

/** Validates a change to a policy. Each error message names the violated rule and an alternative. */
public final class Underwriting {
    private final Timeline before;
    private final String author;
    private final Instant now;

    private Underwriting(Timeline before, String author, Instant now) {
        this.before = before;
        this.author = author;
        this.now = now;
    }

    public static Proposal proposeChange(Timeline before, ChangeRequest request, String author, Instant now) {
        var underwriting = new Underwriting(before, author, now);
        Proposal proposal = switch (request) {
            case PolicyRequest term ->
                underwriting.proposeTerm(
                        ChangeType.ISSUED, PolicyRequestNormalizer.normalizeTerm(before.getNumber(), term));
            case Endorsement endorsement -> underwriting.proposeEndorsement(endorsement);
            case Cancellation cancellation -> underwriting.proposeCancellation(cancellation);
            case Reinstatement reinstatement -> underwriting.proposeReinstatement(reinstatement);
            case Renewal renewal -> underwriting.proposeRenewal(renewal);
        };
        if (!proposal.isRepeat()) {
            before.requireCapacity(proposal.change());
        }
        return proposal;
    }

    private Proposal proposeTerm(ChangeType type, PolicyRequest term) {
        if (!term.expirationDate().isAfter(term.effectiveDate())) {
            throw Refusal.ofInvalidField("expirationDate", "must be after the effective date, " + term.effectiveDate());
        }
        for (Term other : before.getTerms()) {
            if (PolicyRequestNormalizer.isSameTerm(other.getIssuedTerm(), term)) {
                return proposeRepeat(other);
            }
        }
        var change = new PolicyChange(
                before.getVersion() + 1,
                type,
                term.effectiveDate(),
                now,
                author,
                term.premium(),
                null,
                term,
                null,
                null,
                false,
                List.of());
        Timeline after = before.withChange(change);
        Term added = after.getTerm(change);
        for (Term other : before.getTerms()) {
            added.findOverlap(other).ifPresent(day -> {
                throw new Refusal(
                        ProblemType.TERM_OVERLAP,
                        "Policy %s already has %s, and terms cannot overlap. Endorse that term, cancel it from %s, or give other dates."
                                .formatted(before.getNumber(), other, day));
            });
        }
        return new Proposal(before, after, change, listHolderNotices(term));
    }

    private List<String> listHolderNotices(PolicyRequest added) {
        String name = added.holder().name();
        return before.findNearestTerm(added.effectiveDate()).stream()
                .flatMap(other -> {
                    String otherName =
                            other.getCover(added.effectiveDate()).holder().name();
                    return otherName.equals(name)
                            ? Stream.empty()
                            : Stream.of(
                                    "The holder of %s is %s, who still gets the mail about that term and its claims. %s gets the mail about this term only."
                                            .formatted(other, otherName, name));
                })
                .toList();
    }

    /** A cancelled term stays cancelled, so a retry or a repeated import cannot restore cover. */
    private Proposal proposeRepeat(Term term) {
        List<String> notices = term.getCover(term.getEndDate()).cancelled()
                ? List.of("This term exists and is cancelled. Reinstate it to restore its cover.")
                : List.of();
        return new Proposal(before, before, term.getOpeningChange(), notices);
    }

    private Proposal proposeRenewal(Renewal renewal) {
        for (Term term : before.requireExists().getTerms()) {
            if (isResultOf(term, renewal) && !isSuperseded(term)) {
                return proposeRepeat(term);
            }
        }
        Term last = before.findLastDayInForce()
                .map(before::getTermByDate)
                .orElse(before.getTerms().getLast());
        Cover cover = last.getCover(last.getEndDate());
        if (cover.cancelled()) {
            throw new Refusal(
                    ProblemType.POLICY_CANCELLED,
                    "A cancelled term cannot be renewed. Reinstate " + last + ", or issue a new one.");
        }
        if (renewal.premium() == null && cover.premium() != null) {
            throw Refusal.ofInvalidField("premium", "is required, because the last term has one");
        }
        LocalDate end = requireNonNullElseGet(
                renewal.expirationDate(),
                () -> RenewalSchedule.of(last, before.getTerms()).calculateEnd(last.getEndDate()));
        if (end.getYear() > 9999) {
            throw Refusal.ofInvalidField("expirationDate", "must be before the year 10000");
        }
        PolicyRequest issued = last.getIssuedTerm();
        var next = new PolicyRequest(
                null,
                issued.product(),
                issued.currency(),
                renewal.premium(),
                cover.holder(),
                last.getEndDate(),
                end,
                issued.deductibleBasis(),
                cover.listCoverages());
        return proposeTerm(ChangeType.RENEWED, PolicyRequestNormalizer.normalizeTerm(before.getNumber(), next));
    }

    /** Whether {@code term} is cancelled and another term was added after it, as in a rewrite. */
    private boolean isSuperseded(Term term) {
        return term.getCover(term.getEndDate()).cancelled()
                && before.getTerms().stream().anyMatch(other -> other.getVersion() > term.getVersion());
    }

    /** {@code expirationDate} is a renewal's natural key, which makes a retry without an idempotency key safe. */
    private static boolean isResultOf(Term term, Renewal renewal) {
        return term.getOpeningChange().type() == ChangeType.RENEWED
                && term.getEndDate().equals(renewal.expirationDate())
                && Comparator.nullsFirst(BigDecimal::compareTo)
                                .compare(term.getIssuedTerm().premium(), renewal.premium())
                        == 0;
    }

    private Proposal proposeEndorsement(Endorsement request) {
        LocalDate day = request.effectiveDate();
        Term term = before.getTermByDate(day);
        Endorsement endorsement = PolicyRequestNormalizer.normalizeEndorsement(
                request, term.getIssuedTerm().currency());
        if (term.streamCoversSince(day).allMatch(Cover::cancelled)) {
            throw new Refusal(
                    ProblemType.POLICY_CANCELLED,
                    "The policy is cancelled from " + day + " on. Reinstate it, or give an earlier date.");
        }
        requireKnownCoverages(endorsement, term.getCover(day));
        Proposal proposal = proposeTermChange(ChangeType.ENDORSED, term, day, endorsement.reason(), endorsement, false);
        proposal.after().getTerm(proposal.change()).streamCoversSince(day).forEach(Underwriting::validateCover);
        return proposal;
    }

    private static void requireKnownCoverages(Endorsement endorsement, Cover cover) {
        for (int i = 0; i < endorsement.coverages().size(); i++) {
            CoverageChange change = endorsement.coverages().get(i);
            if (change.limit() == null && !cover.hasCoverage(change.code())) {
                throw Refusal.ofInvalidField(
                        "coverages[" + i + "].code",
                        "is not on the policy on %s, which then has %s; give a limit to add it"
                                .formatted(
                                        endorsement.effectiveDate(),
                                        cover.listCoverages().stream()
                                                .map(Coverage::code)
                                                .toList()));
            }
        }
    }

    private static void validateCover(Cover cover) {
        if (cover.premium() != null && cover.premium().amount().signum() < 0) {
            throw Refusal.ofInvalidField(
                    "fullTermPremiumChange", "would take the full-term premium below zero, to " + cover.premium());
        }
        int coverages = cover.listCoverages().size();
        if (coverages == 0 || coverages > 200) {
            throw Refusal.ofInvalidField(
                    "coverages", "must leave the policy 1 to 200 coverages; to end all cover, cancel it");
        }
    }

    private Proposal proposeCancellation(Cancellation cancellation) {
        LocalDate day = cancellation.effectiveDate();
        Term term = before.getTermByDate(day);
        if (!term.isInForce(day)) {
            throw new Refusal(
                    ProblemType.POLICY_CANCELLED,
                    "The policy is already cancelled on " + day + ". It can be reinstated."
                            + before.findNextDay(day, Policy.Status.IN_FORCE)
                                    .map(from ->
                                            " Its cover resumes on " + from + "; to end that, cancel from that day.")
                                    .orElse(""));
        }
        return proposeTermChange(
                ChangeType.CANCELLED, term, day, cancellation.reason(), null, cancellation.keepLaterTerms());
    }

    private Proposal proposeReinstatement(Reinstatement reinstatement) {
        LocalDate day = reinstatement.effectiveDate();
        Term term = selectTerm(day, reinstatement.termVersion());
        if (term.isInForce(day)) {
            throw new Refusal(
                    ProblemType.POLICY_IN_FORCE,
                    "The policy is in force on %s, under %s, and terms cannot overlap. It can be reinstated only from a day on which it is cancelled."
                            .formatted(day, term));
        }
        Proposal proposal = proposeTermChange(ChangeType.REINSTATED, term, day, reinstatement.reason(), null, false);
        requireNoOverlap(proposal.after().getTerms());
        return proposal;
    }

    private Term selectTerm(LocalDate day, @Nullable Integer termVersion) {
        Term defaultTerm = before.getTermByDate(day);
        if (termVersion == null) {
            return defaultTerm;
        }
        List<Term> candidates =
                before.getTerms().stream().filter(term -> term.includesDay(day)).toList();
        return candidates.stream()
                .filter(term -> term.getVersion() == termVersion)
                .findFirst()
                .orElseThrow(() -> Refusal.ofInvalidField(
                        "termVersion",
                        "must be one of %s, the versions that added a term which includes %s"
                                .formatted(
                                        candidates.stream()
                                                .map(Term::getVersion)
                                                .toList(),
                                        day)));
    }

    /** @param terms ordered by start */
    private static void requireNoOverlap(List<Term> terms) {
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
            for (Term other : terms.subList(i + 1, terms.size())) {
                if (!term.includesDay(other.getStartDate())) {
                    break;
                }
                term.findOverlap(other).ifPresent(day -> {
                    throw new Refusal(
                            ProblemType.TERM_OVERLAP,
                            "After this reinstatement, %s and %s would overlap on %s. Cancel the term that is in force on that day first, or issue a new term for the days without cover."
                                    .formatted(term, other, day));
                });
            }
        }
    }

    private Proposal proposeTermChange(
            ChangeType type,
            Term term,
            LocalDate day,
            @Nullable String reason,
            @Nullable Endorsement endorsement,
            boolean keepLaterTerms) {
        BiFunction<@Nullable BigDecimal, List<LaterTerm>, PolicyChange> createChange =
                (premiumChange, laterTerms) -> new PolicyChange(
                        before.getVersion() + 1,
                        type,
                        day,
                        now,
                        author,
                        premiumChange,
                        reason,
                        null,
                        endorsement,
                        term.getVersion(),
                        keepLaterTerms,
                        laterTerms);
        List<LaterTerm> cancelledTerms =
                type == ChangeType.CANCELLED && !keepLaterTerms ? listTermsInForce(term, day) : List.of();
        Timeline draft = before.withChange(createChange.apply(null, cancelledTerms));
        List<LaterTerm> laterTerms = listLaterTerms(term, draft);
        BigDecimal premiumChange =
                draft.getTerm(term.getOpeningChange()).getPremium().calculateChange(term.getPremium());
        for (LaterTerm later : laterTerms) {
            if (later.premiumChange() != null
                    && later.currency().equals(term.getIssuedTerm().currency())) {
                premiumChange =
                        premiumChange == null ? later.premiumChange() : premiumChange.add(later.premiumChange());
            }
        }
        PolicyChange change = createChange.apply(premiumChange, laterTerms);
        Timeline after = before.withChange(change);
        return new Proposal(
                before,
                after,
                change,
                endorsement == null
                        ? StatusNotices.listNotices(change, before, after)
                        : EndorsementNotices.listNotices(change, endorsement, before, after));
    }

    /** Returns the terms other than {@code changedTerm} whose days in force differ in {@code after}. */
    private List<LaterTerm> listLaterTerms(Term changedTerm, Timeline after) {
        List<LaterTerm> laterTerms = new ArrayList<>();
        for (int i = 0; i < before.getTerms().size(); i++) {
            Term oldTerm = before.getTerms().get(i);
            Term newTerm = after.getTerms().get(i);
            if (!oldTerm.equals(changedTerm) && !newTerm.hasSameDaysInForce(oldTerm)) {
                laterTerms.add(toLaterTerm(newTerm, newTerm.getPremium().calculateChange(oldTerm.getPremium())));
            }
        }
        return laterTerms;
    }

    /** Returns the terms other than {@code changedTerm} that are in force on or after {@code from}. */
    private List<LaterTerm> listTermsInForce(Term changedTerm, LocalDate from) {
        return before.getTerms().stream()
                .filter(term -> !term.equals(changedTerm)
                        && term.findLastDayInForce()
                                .filter(day -> !day.isBefore(from))
                                .isPresent())
                .map(term -> toLaterTerm(term, null))
                .toList();
    }

    private static LaterTerm toLaterTerm(Term term, @Nullable BigDecimal premiumChange) {
        return new LaterTerm(
                term.getVersion(),
                term.getStartDate(),
                term.getEndDate(),
                term.getIssuedTerm().currency(),
                premiumChange);
    }
}
