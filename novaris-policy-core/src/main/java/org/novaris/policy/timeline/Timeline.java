package org.novaris.policy.timeline;

import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.PolicyNumber;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.policy.ChangeType;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;

/**
 * The recorded changes of one policy, from which its state on any day is calculated. Several terms may include a day,
 * but at most one is in force on it.
 */
public final class Timeline {
    /** Every claim and every change loads the whole timeline on the writer thread, so its size is limited. */
    public static final int MAX_TERMS = 1000;

    private static final int MAX_CHANGES = 5000;

    private final PolicyNumber number;
    private final StorageIds ids;
    private final List<PolicyChange> changes;
    private final List<PolicyChange> openingChanges;
    private final List<Term> terms;

    /** Creates a timeline that has no stored rows. */
    public Timeline(PolicyNumber number, List<PolicyChange> changes) {
        this(number, changes, StorageIds.NONE);
    }

    public Timeline(PolicyNumber number, List<PolicyChange> changes, StorageIds ids) {
        this.ids = ids;
        this.number = number;
        this.changes = changes;
        this.openingChanges = changes.stream()
                .filter(change -> change.term() != null)
                .sorted(Comparator.comparingInt(PolicyChange::version))
                .toList();
        List<TermChange> termChanges = changes.stream()
                .filter(change -> change.term() == null)
                .map(change -> TermChange.of(change, openingChanges))
                .toList();
        Map<Integer, List<TermChange>> changesByTerm =
                termChanges.stream().collect(Collectors.groupingBy(TermChange::termVersion));
        var cancellations = new Cancellations(termChanges);
        this.terms = openingChanges.stream()
                .map(opening ->
                        new Term(opening, changesByTerm.getOrDefault(opening.version(), List.of()), cancellations))
                .sorted(Comparator.comparing(Term::getStartDate))
                .toList();
    }

    public PolicyNumber getNumber() {
        return number;
    }

    /** Returns the surrogate key of the policy, or null if it is not stored. */
    public @Nullable Long getPolicyId() {
        return ids.policyId();
    }

    /** Returns the id of {@code change}, which must be stored. */
    public long getChangeId(PolicyChange change) {
        return ids.changeIds().get(change.version() - 1);
    }

    /** Returns the changes in version order. */
    public List<PolicyChange> getChanges() {
        return changes;
    }

    /** Returns the term that {@code change} added or changed, on the change's effective date. */
    public Policy getChangedPolicy(PolicyChange change) {
        return getTerm(change).toPolicy(change.effectiveDate(), number, getVersion());
    }

    /** Returns the number of changes, which is zero for an unknown policy. */
    public int getVersion() {
        return changes.size();
    }

    /** Returns the policy on {@code day}. If no term includes it, returns the nearest term with a matching status. */
    public Optional<Policy> findPolicy(LocalDate day) {
        return findNearestTerm(day).map(term -> term.toPolicy(day, number, getVersion()));
    }

    /** Returns the policy on each day on which its term, cover or status changes, in date order. */
    public List<Policy> listPeriods() {
        return terms.stream()
                .flatMap(term -> Stream.concat(term.getChangeDays().stream(), Stream.of(term.getEndDate())))
                .distinct()
                .sorted()
                .flatMap(day -> findPolicy(day).filter(policy -> policy.asOf().equals(day)).stream())
                .toList();
    }

    /** Returns the first day after {@code day} on which a period with {@code status} starts. */
    public Optional<LocalDate> findNextDay(LocalDate day, Policy.Status status) {
        return listPeriods().stream()
                .filter(policy -> policy.asOf().isAfter(day) && policy.status() == status)
                .map(Policy::asOf)
                .findFirst();
    }

    public Optional<LocalDate> findLastDayInForce() {
        return terms.stream()
                .flatMap(term -> term.findLastDayInForce().stream())
                .max(Comparator.naturalOrder());
    }

    /** Returns the issue or renewal of each term that shares a day with another term, as after a rewrite. */
    public List<PolicyChange> listOverlappingTerms() {
        return terms.stream()
                .filter(term -> terms.stream()
                        .anyMatch(other -> !other.equals(term)
                                && (term.includesDay(other.getStartDate()) || other.includesDay(term.getStartDate()))))
                .map(Term::getOpeningChange)
                .toList();
    }

    public List<PremiumStep> listPremiumSteps() {
        return terms.stream()
                .flatMap(term -> term.getPremium().getSteps().stream())
                .toList();
    }

    public Timeline filterByRecordedTime(Instant instant) {
        return new Timeline(
                number,
                changes.stream()
                        .filter(change -> !change.recordedAt().isAfter(instant))
                        .toList(),
                ids);
    }

    /** Returns the timeline of the first {@code version} changes. */
    public Timeline filterByVersion(int version) {
        return new Timeline(
                number,
                changes.stream().filter(change -> change.version() <= version).toList(),
                ids);
    }

    public Timeline requireExists() {
        if (changes.isEmpty()) {
            throw Refusal.ofNotFound("policy " + number);
        }
        return this;
    }

    public Timeline withChange(PolicyChange change) {
        return new Timeline(
                number, Stream.concat(changes.stream(), Stream.of(change)).toList(), ids);
    }

    /** Returns this timeline after its last change has been stored with {@code changeId}. */
    public Timeline withLastChangeId(long changeId) {
        return new Timeline(number, changes, ids.withChangeId(changeId));
    }

    /** Enforces {@code MAX_TERMS} and {@code MAX_CHANGES}. A cancellation is exempt, so cover can always be ended. */
    void requireCapacity(PolicyChange change) {
        if (change.term() != null && terms.size() >= MAX_TERMS) {
            throw createLimitError(MAX_TERMS + " terms");
        }
        if (change.type() != ChangeType.CANCELLED && countTermChanges() >= MAX_CHANGES) {
            throw createLimitError(MAX_CHANGES + " changes");
        }
    }

    /** A change counts once for each term that it changes. */
    private int countTermChanges() {
        return changes.stream()
                .mapToInt(change -> 1 + change.laterTerms().size())
                .sum();
    }

    private Refusal createLimitError(String limit) {
        return new Refusal(
                ProblemType.HISTORY_LIMIT_REACHED,
                "Policy %s has reached the limit of %s. Issue its further cover under a new policy number."
                        .formatted(number, limit));
    }

    List<Term> getTerms() {
        return terms;
    }

    /** Returns the term that {@code change} added or changed. */
    Term getTerm(PolicyChange change) {
        int termVersion =
                change.term() == null ? TermChange.of(change, openingChanges).termVersion() : change.version();
        return terms.stream()
                .filter(term -> term.getVersion() == termVersion)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the term to which a change on {@code effectiveDate} applies, and throws if no term includes that day. */
    Term getTermByDate(LocalDate effectiveDate) {
        return requireExists()
                .findClosestByDate(effectiveDate)
                .filter(term -> term.includesDay(effectiveDate))
                .orElseThrow(() -> Refusal.ofInvalidField(
                        "effectiveDate",
                        terms.stream()
                                .map(Term::toString)
                                .collect(Collectors.joining(
                                        " or ", "must lie in ", ", which excludes its expiration date"))));
    }

    /** Returns the term that represents the policy on {@code day}. An expired rewrite supersedes a cancelled term. */
    Optional<Term> findNearestTerm(LocalDate day) {
        return findClosestByDate(day)
                .map(term -> term.getCover(day).cancelled()
                        ? findEndedRewrite(term, day).orElse(term)
                        : term);
    }

    /** Returns the last term that was added and in force after {@code cancelled}, and has ended by {@code day}. */
    private Optional<Term> findEndedRewrite(Term cancelled, LocalDate day) {
        LocalDate lastDayInForce = cancelled.findLastDayInForce().orElse(LocalDate.MIN);
        return terms.stream()
                .filter(term -> term.getVersion() > cancelled.getVersion()
                        && !term.getEndDate().isAfter(day))
                .filter(term -> term.findLastDayInForce()
                        .filter(lastDayInForce::isBefore)
                        .isPresent())
                .max(Comparator.comparing(Term::getEndDate));
    }

    /** Breaks a tie in distance by preferring the term in force, then the one changed last, then the newest. */
    private Optional<Term> findClosestByDate(LocalDate day) {
        List<Term> including =
                terms.stream().filter(term -> term.includesDay(day)).toList();
        return (including.isEmpty() ? terms : including)
                .stream()
                        .min(Comparator.<Term>comparingLong(
                                        term -> Math.abs(ChronoUnit.DAYS.between(day, term.clampDay(day))))
                                .thenComparing(term -> term.clampDay(day))
                                .thenComparing(term -> term.getCover(day).cancelled())
                                .thenComparingInt(term -> -term.getLastChangeVersion())
                                .thenComparingInt(term -> -term.getVersion()));
    }
}
