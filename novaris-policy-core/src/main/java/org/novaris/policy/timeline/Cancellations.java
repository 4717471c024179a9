package org.novaris.policy.timeline;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import org.novaris.api.policy.ChangeType;

/**
 * Calculates the cancelled days of each term. A cancellation applies to its own term and to its {@code laterTerms}. It
 * lasts until a reinstatement of one of them that is recorded after it, so an earlier reinstatement does not end it.
 */
final class Cancellations {

    /** Includes {@code from} and excludes {@code until}. */
    record DateRange(LocalDate from, LocalDate until) {
        boolean includesDay(LocalDate day) {
            return !day.isBefore(from) && day.isBefore(until);
        }
    }

    private record Entry(TermChange cancellation, DateRange range) {}

    private final List<Entry> entries;

    Cancellations(List<TermChange> changes) {
        List<TermChange> reinstatements = filterByType(changes, ChangeType.REINSTATED);
        entries = filterByType(changes, ChangeType.CANCELLED).stream()
                .map(cancellation -> new Entry(cancellation, calculateRange(cancellation, reinstatements)))
                .toList();
    }

    /** Returns the cancelled date ranges of a term. They may overlap, and may extend beyond the term. */
    List<DateRange> findRanges(int termVersion) {
        return entries.stream()
                .filter(entry -> appliesToTerm(entry.cancellation(), termVersion))
                .map(Entry::range)
                .toList();
    }

    /** Returns the version of the last cancellation that applies to the term, or zero if none does. */
    int findLastVersion(int termVersion) {
        return entries.stream()
                .filter(entry -> appliesToTerm(entry.cancellation(), termVersion))
                .mapToInt(entry -> entry.cancellation().change().version())
                .max()
                .orElse(0);
    }

    private static List<TermChange> filterByType(List<TermChange> changes, ChangeType type) {
        return changes.stream().filter(it -> it.change().type() == type).toList();
    }

    private static DateRange calculateRange(TermChange cancellation, List<TermChange> reinstatements) {
        return new DateRange(
                cancellation.change().effectiveDate(),
                reinstatements.stream()
                        .filter(reinstatement -> endsCancellation(reinstatement, cancellation))
                        .map(reinstatement -> reinstatement.change().effectiveDate())
                        .min(Comparator.naturalOrder())
                        .orElse(LocalDate.MAX));
    }

    private static boolean appliesToTerm(TermChange cancellation, int termVersion) {
        return termVersion == cancellation.termVersion()
                || cancellation.change().laterTerms().stream().anyMatch(term -> term.termVersion() == termVersion);
    }

    private static boolean endsCancellation(TermChange reinstatement, TermChange cancellation) {
        LocalDate cancelledFrom = cancellation.change().effectiveDate();
        LocalDate reinstatedFrom = reinstatement.change().effectiveDate();
        boolean follows =
                reinstatement.change().version() > cancellation.change().version()
                        ? !reinstatedFrom.isBefore(cancelledFrom)
                        : cancellation.hasLegacyRules() && reinstatedFrom.isAfter(cancelledFrom);
        return follows && appliesToTerm(cancellation, reinstatement.termVersion());
    }
}
