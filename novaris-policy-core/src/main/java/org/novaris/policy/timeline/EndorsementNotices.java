package org.novaris.policy.timeline;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Endorsement.CoverageChange;
import org.novaris.api.policy.Endorsement.HolderChange;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.PolicyChange;

/** Warns of conflicts between an endorsement and later endorsements or later terms, which it does not modify. */
final class EndorsementNotices {
    private static final String NOT_SET = "not set";
    private static final String EMAIL = "holder's e-mail address";

    private EndorsementNotices() {}

    static List<String> listNotices(PolicyChange change, Endorsement endorsement, Timeline before, Timeline after) {
        Term term = before.getTerm(change);
        Term changedTerm = after.getTerm(change);
        LocalDate day = change.effectiveDate();
        Map<String, String> fields = describeChangedFields(endorsement);
        List<String> notices = new ArrayList<>();
        Holder oldHolder = term.getCover(day).holder();
        Holder newHolder = changedTerm.getCover(day).holder();
        if (oldHolder.email() != null && newHolder.email() == null && !fields.containsKey(EMAIL)) {
            notices.add("%s has no e-mail address, and gets no mail. If %s still applies, give it with the name."
                    .formatted(newHolder.name(), oldHolder.email()));
        }
        for (PolicyChange other : term.getChanges()) {
            if (other.endorsement() != null && !other.effectiveDate().isBefore(day)) {
                Map<String, String> otherFields = describeChangedFields(other.endorsement());
                if (other.effectiveDate().isAfter(day) && hasLostAddress(other, term, changedTerm)) {
                    otherFields.remove(EMAIL);
                    notices.add(
                            "Version %d changed the e-mail address of the previous holder, and no longer applies to it."
                                    .formatted(other.version()));
                }
                otherFields.forEach((field, value) -> {
                    if (fields.containsKey(field) && !value.equals(fields.get(field))) {
                        notices.add(describeOverlap(change, other, field, value));
                    }
                });
            }
        }
        Map<String, String> oldFields = describeFields(term.getCover(day));
        for (Term later : before.getTerms()) {
            if (later.getStartDate().isAfter(term.getStartDate())
                    && later.findLastDayInForce().isPresent()) {
                Map<String, String> laterFields = describeFields(later.getCover(later.getStartDate()));
                fields.forEach((field, value) -> {
                    String laterValue = laterFields.getOrDefault(field, NOT_SET);
                    if (!value.equals(laterValue) && laterValue.equals(oldFields.getOrDefault(field, NOT_SET))) {
                        notices.add("In %s, the %s is still %s.".formatted(later, field, laterValue));
                    }
                });
            }
        }
        return notices;
    }

    /** Whether the e-mail address that {@code other} set or cleared applies in {@code before} only. */
    private static boolean hasLostAddress(PolicyChange other, Term before, Term after) {
        String email =
                describeChangedFields(requireNonNull(other.endorsement())).get(EMAIL);
        LocalDate day = other.effectiveDate();
        return email != null
                && email.equals(Objects.toString(before.getCover(day).holder().email(), NOT_SET))
                && !email.equals(Objects.toString(after.getCover(day).holder().email(), NOT_SET));
    }

    private static String describeOverlap(PolicyChange change, PolicyChange other, String field, String value) {
        return other.effectiveDate().equals(change.effectiveDate())
                ? "This overlaps version %d, of the same day, and replaces its %s of %s."
                        .formatted(other.version(), field, value)
                : "This overlaps version %d: from %s the %s stays %s."
                        .formatted(other.version(), other.effectiveDate(), field, value);
    }

    /** Maps the display name of each field that {@code endorsement} sets or clears to its new value. */
    static Map<String, String> describeChangedFields(Endorsement endorsement) {
        Map<String, String> fields = new LinkedHashMap<>();
        HolderChange holder = endorsement.holder();
        if (holder != null) {
            putHolder(fields, holder.name(), holder.clear().contains(HolderChange.EMAIL) ? NOT_SET : holder.email());
        }
        endorsement.coverages().forEach(coverage -> putCoverage(fields, coverage));
        return fields;
    }

    private static Map<String, String> describeFields(Cover cover) {
        Map<String, String> fields = new HashMap<>();
        putHolder(fields, cover.holder().name(), cover.holder().email());
        for (Coverage it : cover.listCoverages()) {
            putCoverage(fields, new CoverageChange(it.code(), it.limit(), it.deductible(), it.aggregateLimit(), false));
        }
        return fields;
    }

    private static void putHolder(Map<String, String> fields, @Nullable String name, @Nullable String email) {
        putIfNotNull(fields, "holder's name", name);
        putIfNotNull(fields, EMAIL, email);
    }

    /** A removal and a limit contradict each other, so they count as one field. */
    private static void putCoverage(Map<String, String> fields, CoverageChange coverage) {
        List<String> clear = coverage.clear();
        putIfNotNull(fields, coverage.code() + " limit", coverage.remove() ? "removed" : coverage.limit());
        putIfNotNull(
                fields,
                coverage.code() + " deductible",
                clear.contains(CoverageChange.DEDUCTIBLE) ? NOT_SET : coverage.deductible());
        putIfNotNull(
                fields,
                coverage.code() + " aggregate limit",
                clear.contains(CoverageChange.AGGREGATE_LIMIT) ? NOT_SET : coverage.aggregateLimit());
    }

    private static void putIfNotNull(Map<String, String> fields, String field, @Nullable Object value) {
        if (value != null) {
            fields.put(field, value.toString());
        }
    }
}
