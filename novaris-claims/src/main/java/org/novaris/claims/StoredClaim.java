package org.novaris.claims;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Currency;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Code;
import org.novaris.api.Json;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Amendment;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.api.claim.Closure;
import org.novaris.api.claim.Flag;
import org.novaris.api.claim.Loss;
import org.novaris.api.claim.Totals;
import org.novaris.claims.assessment.Assessor;
import org.novaris.platform.store.JsonColumn;
import org.novaris.platform.store.Row;
import org.novaris.platform.store.VersionedEntity;
import org.novaris.policy.timeline.Timeline;
import tools.jackson.core.type.TypeReference;

/** The current state of a claim and the rules for changing it. Its events hold its history and earlier assessments. */
@Entity
@Table(name = "stored_claim")
public class StoredClaim extends VersionedEntity implements Row {

    @Immutable
    static class LossesColumn extends JsonColumn<List<Loss>> {
        LossesColumn() {
            super(new TypeReference<>() {});
        }
    }

    @Immutable
    static class AssessmentColumn extends JsonColumn<Assessment> {
        AssessmentColumn() {
            super(new TypeReference<>() {});
        }
    }

    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "version")
    private int version;

    @Column(name = "lookup_key")
    private String lookupKey;

    @Column(name = "partner")
    private String partner;

    /** {@link PolicyNumber#toKey} of the policy number. Queries for a policy's claims use its index. */
    @Column(name = "policy_key")
    private String policyKey;

    /** Identifies the content of the file that the claim was imported from. */
    @Column(name = "import_file")
    private @Nullable UUID importFile;

    @Column(name = "submitted_by")
    private String submittedBy;

    @Column(name = "reference")
    private @Nullable String reference;

    @Column(name = "cause")
    private @Nullable String cause;

    @Column(name = "description")
    private @Nullable String description;

    @Column(name = "stated_currency")
    private @Nullable Currency statedCurrency;

    @Convert(converter = LossesColumn.class)
    @Column(name = "losses")
    private List<Loss> losses;

    /** The submitted request as JSON. Null until an amendment or the policy's spelling of its number changes it. */
    @Column(name = "original")
    private @Nullable String submittedRequestJson;

    @Embedded
    private ClaimReportFields reportFields;

    @Column(name = "known_from")
    private Instant knownFrom;

    @Convert(converter = AssessmentColumn.class)
    @Column(name = "assessment")
    private @Nullable Assessment assessment;

    @Enumerated(EnumType.STRING)
    @Column(name = "outcome")
    private Assessment.Outcome outcome = Assessment.Outcome.POLICY_UNMATCHED;

    /** The surrogate key of the policy; null while the claim is unmatched. */
    @Column(name = "policy_id")
    private @Nullable Long policyId;

    @Column(name = "policy_version")
    private int policyVersion;

    @Column(name = "flags")
    private String flags = "";

    /** Denormalizes {@link Flag#POSSIBLE_DUPLICATE} for the index {@code claim_by_loss}. */
    @Column(name = "possible_duplicate")
    private boolean possibleDuplicate;

    @Column(name = "assignee")
    private @Nullable String assignee;

    @Column(name = "action_due")
    private @Nullable LocalDate actionDue;

    @Column(name = "decision_due")
    private @Nullable LocalDate decisionDue;

    @Column(name = "has_entries")
    private boolean hasEntries;

    @Column(name = "pending_approval")
    private boolean pendingApproval;

    @Column(name = "paid")
    private BigDecimal paid = BigDecimal.ZERO;

    @Column(name = "outstanding")
    private BigDecimal outstanding = BigDecimal.ZERO;

    @Column(name = "recovered")
    private BigDecimal recovered = BigDecimal.ZERO;

    StoredClaim() {}

    /** Creates an unassessed claim. If {@code noticeDate} is null, as in some imports, it has no deadlines. */
    @SuppressWarnings("this-escape") // It has no subclass; Jakarta Persistence forbids a final entity.
    public StoredClaim(long id, LossNotice notice, @Nullable LocalDate noticeDate, Deadlines deadlines, Instant now) {
        ClaimRequest request = notice.request();
        this.id = id;
        this.lookupKey = notice.lookupKey();
        this.partner = notice.partner();
        this.policyKey = request.policyNumber().toKey();
        this.submittedBy = notice.submittedBy();
        this.reference = request.reference() == null ? null : notice.lookupKey();
        this.cause = request.cause() == null ? null : request.cause().value();
        this.description = request.description();
        this.statedCurrency = request.currency();
        this.losses = request.losses();
        this.reportFields = new ClaimReportFields(
                request.policyNumber().value(),
                request.lossDate(),
                noticeDate,
                null,
                null,
                BigDecimal.ZERO,
                BigDecimal.ZERO,
                null,
                null);
        this.knownFrom = now;
        this.actionDue = noticeDate == null ? null : noticeDate.plusDays(deadlines.actionDays());
        updateDecisionDue(false, deadlines);
        setFlag(Flag.NOTICE_BEFORE_LOSS, isNoticeBeforeLoss());
    }

    @Override
    public long getId() {
        return id;
    }

    public ClaimNumber getNumber() {
        return new ClaimNumber(id);
    }

    public @Nullable String getReference() {
        return reference;
    }

    public @Nullable LocalDate getClosedDate() {
        return reportFields.closedDate();
    }

    public @Nullable Long getPolicyId() {
        return policyId;
    }

    public PolicyNumber getPolicyNumber() {
        return new PolicyNumber(reportFields.policyNumber());
    }

    public String getPolicyKey() {
        return policyKey;
    }

    String getLookupKey() {
        return lookupKey;
    }

    public void setImportFile(UUID importFile) {
        this.importFile = importFile;
    }

    public int getVersion() {
        return version;
    }

    String getSubmittedBy() {
        return submittedBy;
    }

    public @Nullable Code getCause() {
        return cause == null ? null : new Code(cause);
    }

    public @Nullable String getDescription() {
        return description;
    }

    @Nullable
    String getAssignee() {
        return assignee;
    }

    @Nullable
    LocalDate getActionDue() {
        return actionDue;
    }

    public LocalDate getLossDate() {
        return reportFields.lossDate();
    }

    public List<Loss> getLosses() {
        return losses;
    }

    public Assessment getAssessment() {
        return requireNonNull(assessment);
    }

    public Assessment.Outcome getOutcome() {
        return outcome;
    }

    public @Nullable Currency getCurrency() {
        return reportFields.currency() == null ? null : Currency.getInstance(reportFields.currency());
    }

    public boolean isClosed() {
        return reportFields.closure() != null;
    }

    public boolean hasEntries() {
        return hasEntries;
    }

    public boolean isNoticeBeforeLoss() {
        return reportFields.noticeDate() != null && reportFields.noticeDate().isBefore(getLossDate());
    }

    public @Nullable LocalDate getDecisionDue() {
        return decisionDue;
    }

    public boolean isFrom(String account) {
        return partner.equals(account);
    }

    /** Rejects {@code notice} if its content differs from the request that was submitted under the same reference. */
    public void requireSameContent(LossNotice notice) {
        if (!notice.hasSameContent(getSubmittedRequest())) {
            throw Refusal.ofReferenceInUse(
                    "This reference belongs to claim %s, which was submitted with other content. Amend that claim, or use a new reference."
                            .formatted(getNumber()),
                    getNumber());
        }
    }

    /** Calculates an assessment without storing it. The currency is fixed once the claim has ledger entries. */
    public Assessment calculateAssessment(Timeline timeline) {
        return Assessor.assessLosses(
                timeline.findPolicy(getLossDate()).orElse(null),
                getLossDate(),
                hasEntries ? getCurrency() : statedCurrency,
                getLosses());
    }

    public void applyAssessment(Assessment newAssessment, Timeline timeline) {
        if (!timeline.getNumber().equals(getPolicyNumber())) {
            // A partner still sees its own spelling, which reveals nothing about the policy.
            submittedRequestJson = Json.writeValue(getSubmittedRequest());
            reportFields = reportFields.withPolicyAndLossDate(timeline.getNumber(), getLossDate());
        }
        assessment = newAssessment;
        outcome = newAssessment.outcome();
        policyId = timeline.getPolicyId();
        policyVersion = requireNonNullElse(newAssessment.policyVersion(), 0);
        reportFields = reportFields.withAssessment(newAssessment, timeline);
    }

    public void applyAmendment(Amendment amendment) {
        submittedRequestJson = Json.writeValue(getSubmittedRequest());
        LocalDate oldLossDate = getLossDate();
        reportFields = reportFields.withPolicyAndLossDate(
                requireNonNullElse(amendment.policyNumber(), getPolicyNumber()),
                requireNonNullElse(amendment.lossDate(), getLossDate()));
        policyKey = getPolicyNumber().toKey();
        losses = requireNonNullElse(amendment.losses(), losses);
        if (!getLossDate().equals(oldLossDate)) {
            setFlag(Flag.NOTICE_BEFORE_LOSS, isNoticeBeforeLoss());
        }
    }

    public Set<Flag> getFlags() {
        return parseFlags(flags);
    }

    /** Parses a value of the column {@code flags}. */
    public static Set<Flag> parseFlags(String flags) {
        Set<Flag> set = EnumSet.allOf(Flag.class);
        set.removeIf(flag -> !flags.contains(flag.name()));
        return set;
    }

    public void setFlag(Flag flag, boolean raised) {
        flags = flags.replace(flag + " ", "") + (raised ? flag + " " : "");
        if (flag == Flag.POSSIBLE_DUPLICATE) {
            possibleDuplicate = raised;
        }
    }

    public void setAssignee(@Nullable String adjuster) {
        assignee = adjuster;
    }

    public void clearActionDue() {
        actionDue = null;
    }

    public LedgerSummary getLedgerSummary() {
        return new LedgerSummary(hasEntries, pendingApproval, getTotals());
    }

    public void setLedgerSummary(LedgerSummary summary) {
        hasEntries = summary.hasEntries();
        pendingApproval = summary.hasPendingPayment();
        paid = summary.totals().paid();
        outstanding = summary.totals().outstanding();
        recovered = summary.totals().recovered();
    }

    /** The deadline applies while the claim is open and no indemnity is paid, also after a void or a reopening. */
    public void updateDecisionDue(boolean hasPaidIndemnity, Deadlines deadlines) {
        LocalDate noticeDate = reportFields.noticeDate();
        if (isClosed() || hasPaidIndemnity || noticeDate == null) {
            decisionDue = null;
        } else if (decisionDue == null) {
            decisionDue = noticeDate.plusDays(deadlines.decisionDays());
        }
    }

    public void closeClaim(Closure closure, LocalDate closedDate) {
        reportFields = reportFields.withClosure(closure, closedDate);
        actionDue = null;
        decisionDue = null;
    }

    public void reopenClaim() {
        reportFields = reportFields.withClosure(null, null);
    }

    public ClaimReportFields getReportFields() {
        return reportFields;
    }

    /** Increments {@code version}, and returns true if the claim is new. */
    public boolean incrementVersion() {
        return ++version == 1;
    }

    public ClaimReportFieldsHistory archiveReportFields(long historyId, ClaimReportFields previousFields, Instant now) {
        var history = new ClaimReportFieldsHistory(historyId, id, previousFields, knownFrom, now);
        knownFrom = now;
        return history;
    }

    public Totals getTotals() {
        return Totals.of(paid, outstanding, recovered, getCurrency());
    }

    /** Returns the request as it was submitted, before any amendment. */
    public ClaimRequest getSubmittedRequest() {
        return submittedRequestJson == null
                ? new ClaimRequest(
                        reference,
                        getPolicyNumber(),
                        getLossDate(),
                        reportFields.noticeDate(),
                        getCause(),
                        description,
                        statedCurrency,
                        getLosses())
                : Json.readValue(submittedRequestJson, ClaimRequest.class);
    }
}
