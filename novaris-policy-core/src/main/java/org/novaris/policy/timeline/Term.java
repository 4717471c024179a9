package org.novaris.policy.timeline;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.novaris.api.Money;
import org.novaris.api.PolicyNumber;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.policy.timeline.Cancellations.DateRange;

/** One term with its endorsements applied by effective date, so their order of entry does not matter. */
final class Term {
    private final PolicyChange openingChange;
    private final PolicyRequest issuedTerm;
    private final List<PolicyChange> changes;
    private final NavigableMap<LocalDate, Cover> coverByDate = new TreeMap<>();
    private final TermPremium termPremium;
    private final int lastCancellationVersion;

    /** If two of {@code termChanges} have the same effective date, the higher version takes precedence. */
    Term(PolicyChange opening, List<TermChange> termChanges, Cancellations cancellations) {
        this.openingChange = opening;
        this.issuedTerm = requireNonNull(opening.term());
        List<TermChange> ordered = termChanges.stream()
                .sorted(Comparator.comparing(
                        TermChange::change,
                        Comparator.comparing(PolicyChange::effectiveDate).thenComparingInt(PolicyChange::version)))
                .toList();
        this.changes = ordered.stream().map(TermChange::change).toList();
        applyEndorsements(ordered);
        this.lastCancellationVersion = cancellations.findLastVersion(opening.version());
        cancellations.findRanges(opening.version()).forEach(this::applyCancellation);
        this.termPremium = new TermPremium(opening.version(), issuedTerm, coverByDate);
    }

    private void applyEndorsements(List<TermChange> ordered) {
        Cover cover = Cover.fromTerm(issuedTerm);
        coverByDate.put(getStartDate(), cover);
        var holders = new HolderHistory(issuedTerm.holder());
        for (TermChange termChange : ordered) {
            Endorsement endorsement = termChange.change().endorsement();
            if (endorsement != null) {
                cover = cover.applyEndorsement(endorsement, holders.applyChange(termChange), issuedTerm.currency());
                coverByDate.put(termChange.change().effectiveDate(), cover);
            }
        }
    }

    private void applyCancellation(DateRange range) {
        Stream.of(range.from(), range.until())
                .filter(this::includesDay)
                .forEach(day -> coverByDate.put(day, getCover(day)));
        coverByDate.subMap(range.from(), range.until()).replaceAll((_, cover) -> cover.toCancelled());
    }

    PolicyChange getOpeningChange() {
        return openingChange;
    }

    /** Returns the policy version that added this term, which identifies the term. */
    int getVersion() {
        return openingChange.version();
    }

    int getLastChangeVersion() {
        return changes.stream()
                .mapToInt(PolicyChange::version)
                .reduce(Math.max(getVersion(), lastCancellationVersion), Math::max);
    }

    PolicyRequest getIssuedTerm() {
        return issuedTerm;
    }

    List<PolicyChange> getChanges() {
        return changes;
    }

    TermPremium getPremium() {
        return termPremium;
    }

    LocalDate getStartDate() {
        return issuedTerm.effectiveDate();
    }

    LocalDate getEndDate() {
        return issuedTerm.expirationDate();
    }

    long countDays() {
        return ChronoUnit.DAYS.between(getStartDate(), getEndDate());
    }

    boolean includesDay(LocalDate day) {
        return includesDay(issuedTerm, day);
    }

    static boolean includesDay(PolicyRequest term, LocalDate day) {
        return !day.isBefore(term.effectiveDate()) && day.isBefore(term.expirationDate());
    }

    boolean isInForce(LocalDate day) {
        return includesDay(day) && !getCover(day).cancelled();
    }

    /** Returns empty if the term is cancelled from its first day to its last. */
    Optional<LocalDate> findLastDayInForce() {
        return coverByDate.descendingKeySet().stream()
                .filter(this::isInForce)
                .findFirst()
                .map(day -> requireNonNullElse(coverByDate.higherKey(day), getEndDate())
                        .minusDays(1));
    }

    /** Returns the first day on which both this term and {@code other} are in force. */
    Optional<LocalDate> findOverlap(Term other) {
        return Stream.concat(getChangeDays().stream(), other.getChangeDays().stream())
                .filter(day -> isInForce(day) && other.isInForce(day))
                .min(Comparator.naturalOrder());
    }

    boolean hasSameDaysInForce(Term other) {
        return Stream.concat(getChangeDays().stream(), other.getChangeDays().stream())
                .allMatch(day -> isInForce(day) == other.isInForce(day));
    }

    /** Clamps {@code day} to the range from the term's first day to its last. */
    LocalDate clampDay(LocalDate day) {
        return day.isBefore(getStartDate())
                ? getStartDate()
                : day.isBefore(getEndDate()) ? day : getEndDate().minusDays(1);
    }

    Cover getCover(LocalDate day) {
        return requireNonNull(coverByDate.floorEntry(clampDay(day))).getValue();
    }

    /** Returns the cover on {@code day}, followed by each later cover of this term. */
    Stream<Cover> streamCoversSince(LocalDate day) {
        return Stream.concat(Stream.of(getCover(day)), coverByDate.tailMap(day, false).values().stream());
    }

    Set<LocalDate> getChangeDays() {
        return coverByDate.keySet();
    }

    Policy toPolicy(LocalDate day, PolicyNumber number, int version) {
        Cover cover = getCover(day);
        Money total = termPremium.getTotal();
        return new Policy(
                number,
                issuedTerm.product(),
                issuedTerm.currency(),
                cover.premium() == null ? null : cover.premium().amount(),
                cover.holder(),
                getStartDate(),
                getEndDate(),
                issuedTerm.deductibleBasis(),
                cover.listCoverages(),
                calculateStatus(day, cover),
                clampDay(day),
                version,
                total == null ? null : total.amount());
    }

    private Policy.Status calculateStatus(LocalDate day, Cover cover) {
        if (cover.cancelled()) {
            return Policy.Status.CANCELLED;
        }
        if (day.isBefore(getStartDate())) {
            return Policy.Status.NOT_STARTED;
        }
        return includesDay(day) ? Policy.Status.IN_FORCE : Policy.Status.EXPIRED;
    }

    @Override
    public String toString() {
        return "the term from " + getStartDate() + " to " + getEndDate();
    }
}
