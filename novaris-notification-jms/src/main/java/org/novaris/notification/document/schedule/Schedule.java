package org.novaris.notification.document.schedule;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Money;
import org.novaris.api.event.PolicyEventData;
import org.novaris.api.policy.ChangeType;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Endorsement.CoverageChange;
import org.novaris.api.policy.Endorsement.HolderChange;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;
import org.novaris.api.policy.PolicyChange.LaterTerm;
import org.novaris.notification.document.schedule.PageLayout.Column;

/** Writes the text and tables of one policy event's document to a page layout. */
final class Schedule {
    private static final DateTimeFormatter DATE_FORMAT = DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH);
    private static final List<Column> FIELD_COLUMNS = List.of(new Column(140, false), new Column(343, false));
    private static final List<Column> COVERAGE_COLUMNS =
            List.of(new Column(153, false), new Column(110, true), new Column(110, true), new Column(110, true));

    private final PolicyEventData data;
    private final Policy policy;
    private final PolicyChange change;
    private final PageLayout layout;

    Schedule(PolicyEventData data, PageLayout layout) {
        this.data = data;
        this.policy = data.policy();
        this.change = data.change();
        this.layout = layout;
    }

    String getTitle() {
        return switch (change.type()) {
            case ISSUED -> "Policy schedule";
            case ENDORSED -> "Endorsement";
            case CANCELLED -> "Notice of cancellation";
            case REINSTATED -> "Notice of reinstatement";
            case RENEWED -> "Renewal schedule";
            case UNKNOWN -> throw new IllegalStateException("The change type is UNKNOWN.");
        };
    }

    void writeDocument(String insurerName) {
        layout.addParagraph(insurerName, Style.HEADING);
        layout.addParagraph(getTitle(), Style.TITLE);
        layout.addParagraph(createOpeningText(), Style.OPENING);
        writePolicyDetails();
        if (change.endorsement() != null) {
            writeChanges(change.endorsement());
        }
        writeLaterTerms();
        writeCoverages();
        writePremium();
    }

    private String createOpeningText() {
        String day = DATE_FORMAT.format(change.effectiveDate());
        return switch (change.type()) {
            case ISSUED -> "Your cover begins on " + day + ".";
            case ENDORSED -> "Your policy changes from " + day + ". This document shows it as it stands on that day.";
            case CANCELLED ->
                "Your policy is cancelled. The first day without cover is " + day + "."
                        + describeDay(
                                " Your cover resumes on %s, under a term that is not cancelled.", data.coverResumes());
            case REINSTATED ->
                "Your cover is restored from " + day + ". The days of cancellation stay uncovered."
                        + describeDay(
                                " Another cancellation still applies: the first day without cover is %s.",
                                data.cancelledAgain());
            case RENEWED -> "Your policy is renewed. The new term begins on " + day + ".";
            case UNKNOWN -> throw new IllegalStateException("The change type is UNKNOWN.");
        };
    }

    private static String describeDay(String format, @Nullable LocalDate day) {
        return day == null ? "" : format.formatted(DATE_FORMAT.format(day));
    }

    private void writeLaterTerms() {
        if (change.laterTerms().isEmpty()) {
            return;
        }
        layout.addHeading(
                change.type() == ChangeType.CANCELLED
                        ? "Later terms that are cancelled too"
                        : "Later terms that are restored too");
        for (LaterTerm term : change.laterTerms()) {
            String days = DATE_FORMAT.format(term.effectiveDate()) + " to "
                    + DATE_FORMAT.format(term.expirationDate().minusDays(1));
            writeField(
                    "Term",
                    term.premiumChange() == null
                            ? days
                            : days + ", premium " + formatSigned(term.premiumChange(), term.currency()));
        }
    }

    private void writePolicyDetails() {
        layout.addHeading("Policy");
        writeField("Policy number", policy.policyNumber().value());
        writeField("Product", policy.product().value());
        writeField("Policyholder", policy.holder().name());
        writeField("E-mail", policy.holder().email());
        writeField("First day of the term", DATE_FORMAT.format(policy.effectiveDate()));
        writeField(
                "Last day of the term",
                DATE_FORMAT.format(policy.expirationDate().minusDays(1)));
        writeField("Version", Integer.toString(change.version()));
        writeField("Reason", change.reason());
    }

    private void writeChanges(Endorsement endorsement) {
        layout.addHeading("What has changed");
        HolderChange holder = endorsement.holder();
        if (holder != null) {
            writeField("Policyholder", holder.name());
            boolean removesEmail = policy.holder().email() == null
                    && (holder.name() != null || !holder.clear().isEmpty());
            writeField("E-mail", removesEmail ? "None" : holder.email());
        }
        endorsement
                .coverages()
                .forEach(coverage -> writeField(coverage.code().value(), describeCoverageChange(coverage)));
        writeField(
                "Full-term premium",
                endorsement.clear().contains(Endorsement.PREMIUM)
                        ? "None"
                        : formatSignedMoney(endorsement.fullTermPremiumChange()));
    }

    private String describeCoverageChange(CoverageChange coverage) {
        if (coverage.remove()) {
            return "Removed";
        }
        var parts = new StringJoiner(", ", "Now: ", "").setEmptyValue("Unchanged");
        Optional.ofNullable(formatMoney(coverage.limit())).ifPresent(amount -> parts.add("limit " + amount));
        Optional.ofNullable(formatMoney(coverage.deductible())).ifPresent(amount -> parts.add("deductible " + amount));
        Optional.ofNullable(formatMoney(coverage.aggregateLimit()))
                .ifPresent(amount -> parts.add("term limit " + amount));
        coverage.clear()
                .forEach(field ->
                        parts.add(field.equals(CoverageChange.DEDUCTIBLE) ? "no deductible" : "no term limit"));
        return parts.toString();
    }

    private void writeCoverages() {
        boolean isCancelled = policy.status() == Policy.Status.CANCELLED;
        layout.addHeading((isCancelled ? "Cancelled coverages, in " : "Coverages, in ") + policy.currency());
        layout.addTable(
                COVERAGE_COLUMNS,
                List.of("Coverage", "Limit per claim", "Deductible", "Limit per term"),
                policy.coverages().stream().map(this::formatCoverageCells).toList());
        layout.addParagraph(
                switch (policy.deductibleBasis()) {
                    case PER_COVERAGE -> "Each coverage that a claim touches takes its own deductible.";
                    case HIGHEST_ONCE ->
                        "Where a claim touches several coverages, only the highest deductible applies.";
                    case UNKNOWN -> throw new IllegalStateException("The deductible basis is UNKNOWN.");
                },
                Style.NOTE);
    }

    private List<String> formatCoverageCells(Coverage coverage) {
        BigDecimal aggregate = coverage.aggregateLimit();
        return List.of(
                coverage.code().value(),
                formatPolicyAmount(coverage.limit()),
                formatPolicyAmount(coverage.deductible()),
                aggregate == null ? "None" : formatPolicyAmount(aggregate));
    }

    private void writePremium() {
        if (policy.termPremium() == null && change.premiumChange() == null) {
            return;
        }
        layout.addHeading("Premium");
        if (change.term() == null) {
            writeField(
                    change.laterTerms().isEmpty() ? "Change in premium" : "Change, with later terms",
                    formatSignedMoney(change.premiumChange()));
        }
        writeField("Premium for the term", formatMoney(policy.termPremium()));
    }

    private void writeField(String label, @Nullable String value) {
        if (value != null) {
            layout.addLabelledValue(FIELD_COLUMNS, label, value);
        }
    }

    private @Nullable String formatSignedMoney(@Nullable BigDecimal amount) {
        return amount == null ? null : formatSigned(amount, policy.currency());
    }

    private static String formatSigned(BigDecimal amount, Currency currency) {
        return (amount.signum() > 0 ? "+" : "") + formatAmount(amount, currency) + " " + currency;
    }

    private @Nullable String formatMoney(@Nullable BigDecimal amount) {
        return amount == null ? null : formatPolicyAmount(amount) + " " + policy.currency();
    }

    private String formatPolicyAmount(BigDecimal amount) {
        return formatAmount(amount, policy.currency());
    }

    private static String formatAmount(BigDecimal amount, Currency currency) {
        return String.format(
                Locale.ROOT, "%,." + currency.getDefaultFractionDigits() + "f", Money.written(amount, currency));
    }
}
