package org.novaris.policy.timeline;

import java.time.LocalDate;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.novaris.api.TextNormalizer;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.PolicyChange;

/** Finds the recipient of a letter: the holder whom it concerns, with that holder's current address. */
public final class Addressees {
    private Addressees() {}

    /** Returns the holder on {@code lossDate}, or empty if {@code timeline} has no term. */
    public static Optional<Holder> findForLoss(Timeline timeline, LocalDate lossDate, LocalDate today) {
        return timeline.findNearestTerm(lossDate)
                .map(term -> applyCurrentAddress(
                        timeline, term, term.getCover(lossDate).holder(), today));
    }

    /** Returns the holder on {@code today}, or on the effective date of {@code change} if that is later. */
    public static Holder findForChange(Timeline timeline, PolicyChange change, LocalDate today) {
        Term term = timeline.getTerm(change);
        LocalDate day = getAddressDate(change, today);
        return applyCurrentAddress(timeline, term, term.getCover(day).holder(), day);
    }

    /**
     * Returns the {@code addressee} that {@code change} had when it was recorded, even if the term has since passed to
     * another holder. An endorsement that replaced {@code addressee} from the date of {@code change} is a correction,
     * so the result is then that of {@link #findForChange}.
     */
    public static Holder findForRecordedChange(
            Timeline timeline, PolicyChange change, Holder addressee, LocalDate today) {
        Term term = timeline.getTerm(change);
        return term.streamCoversSince(change.effectiveDate())
                .map(Cover::holder)
                .filter(holder -> hasSameName(holder, addressee))
                .findFirst()
                .map(holder -> applyCurrentAddress(timeline, term, holder, getAddressDate(change, today)))
                .orElseGet(() -> findForChange(timeline, change, today));
    }

    /** Whether a term that was added after {@code version} gives the loss a first or a different holder. */
    public static boolean hasNewHolder(Timeline timeline, int version, LocalDate lossDate) {
        return timeline.findNearestTerm(lossDate)
                .filter(term -> term.getVersion() > version)
                .map(term -> timeline.filterByVersion(version)
                        .findPolicy(lossDate)
                        .filter(before -> hasSameName(
                                before.holder(), term.getCover(lossDate).holder()))
                        .isEmpty())
                .orElse(false);
    }

    private static LocalDate getAddressDate(PolicyChange change, LocalDate today) {
        return change.effectiveDate().isAfter(today) ? change.effectiveDate() : today;
    }

    /**
     * Returns {@code holder} with the latest address that is recorded under that name up to {@code day}. An expired or
     * cancelled {@code term} cannot be endorsed as of today, so the holder's later terms also supply addresses.
     */
    private static Holder applyCurrentAddress(Timeline timeline, Term term, Holder holder, LocalDate day) {
        NavigableMap<LocalDate, Holder> holderByDate = new TreeMap<>();
        term.getChangeDays()
                .forEach(date -> holderByDate.put(date, term.getCover(date).holder()));
        if (!term.isInForce(day)) {
            LocalDate lastDay = term.findLastDayInForce().orElse(term.getStartDate());
            for (Term other : timeline.getTerms()) {
                other.getChangeDays().stream()
                        .filter(date -> !date.isBefore(lastDay)
                                && other.isInForce(date)
                                && hasSameName(other.getCover(date).holder(), holder))
                        .forEach(date ->
                                holderByDate.put(date, other.getCover(date).holder()));
            }
        }
        return holderByDate.headMap(day, true).reversed().values().stream()
                .filter(candidate -> hasSameName(candidate, holder))
                .findFirst()
                .orElse(holder);
    }

    /** A stored name may not be normalized. */
    private static boolean hasSameName(Holder first, Holder second) {
        return TextNormalizer.normalizeIdentifier(first.name())
                .equals(TextNormalizer.normalizeIdentifier(second.name()));
    }
}
