package org.novaris.policy.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * An independent model of cover and premium. It stores every day of every term, counts in cents, and applies each
 * operation in the order of entry. An operation returns false where the rules reject it.
 */
final class PremiumModel {
    static final class ModelTerm {
        final int start;
        final int end;
        private final long[] rateByDay;
        private final List<Set<Integer>> cancellationsByDay = new ArrayList<>();
        private int lastChange;

        private ModelTerm(int start, int end, long cents) {
            this.start = start;
            this.end = end;
            rateByDay = new long[end];
            for (int day = 0; day < end; day++) {
                rateByDay[day] = cents;
                cancellationsByDay.add(new HashSet<>());
            }
        }

        boolean isInForce(int day) {
            return start <= day && day < end && cancellationsByDay.get(day).isEmpty();
        }

        long getRate(int day) {
            return isInForce(day) ? rateByDay[day] : 0;
        }

        /** Applies the rate of {@code asOf} to all later days. */
        long calculateWrittenCents(int asOf) {
            long centDays = IntStream.range(start, end)
                    .mapToLong(day -> getRate(Math.min(day, asOf)))
                    .sum();
            return (2 * centDays + (end - start)) / (2L * (end - start));
        }
    }

    final List<ModelTerm> terms = new ArrayList<>();
    private int version;

    boolean issueTerm(int start, int end, long cents) {
        if (IntStream.range(start, end).anyMatch(this::isInForce)) {
            return false;
        }
        terms.add(new ModelTerm(start, end, cents));
        terms.getLast().lastChange = ++version;
        return true;
    }

    boolean endorseTerm(int from, long cents) {
        ModelTerm term = findTerm(from).orElse(null);
        if (term == null || IntStream.range(from, term.end).noneMatch(term::isInForce)) {
            return false;
        }
        IntStream.range(from, term.end).forEach(day -> term.rateByDay[day] += cents);
        term.lastChange = ++version;
        return true;
    }

    boolean cancelCover(int from, boolean keepLaterTerms) {
        if (!isInForce(from)) {
            return false;
        }
        ModelTerm cancelled = findTerm(from).orElseThrow();
        cancelled.lastChange = ++version;
        for (ModelTerm term : keepLaterTerms ? List.of(cancelled) : terms) {
            if (IntStream.range(from, term.end).anyMatch(term::isInForce)) {
                term.lastChange = version;
                IntStream.range(from, term.end)
                        .forEach(day -> term.cancellationsByDay.get(day).add(version));
            }
        }
        return true;
    }

    boolean reinstateCover(int from) {
        ModelTerm reinstated = findTerm(from).orElse(null);
        if (reinstated == null || reinstated.isInForce(from)) {
            return false;
        }
        Set<Integer> lifted = Set.copyOf(reinstated.cancellationsByDay.get(from));
        Set<Integer> coveredDays = new HashSet<>();
        for (ModelTerm term : terms) {
            for (int day = Math.max(from, term.start); day < term.end; day++) {
                if (lifted.containsAll(term.cancellationsByDay.get(day)) && !coveredDays.add(day)) {
                    return false;
                }
            }
        }
        terms.forEach(term -> IntStream.range(from, term.end)
                .forEach(day -> term.cancellationsByDay.get(day).removeAll(lifted)));
        reinstated.lastChange = ++version;
        return true;
    }

    boolean isInForce(int day) {
        return terms.stream().anyMatch(term -> term.isInForce(day));
    }

    private Optional<ModelTerm> findTerm(int day) {
        return terms.stream()
                .filter(term -> term.start <= day && day < term.end)
                .max(Comparator.<ModelTerm, Boolean>comparing(term -> term.isInForce(day))
                        .thenComparingInt(term -> term.lastChange)
                        .thenComparingInt(terms::indexOf));
    }
}
