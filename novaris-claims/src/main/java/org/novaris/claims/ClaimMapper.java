package org.novaris.claims;

import java.util.Currency;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Money;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.api.claim.Loss;
import org.novaris.platform.request.Caller;

/** Maps a {@link StoredClaim} to the API record. */
public final class ClaimMapper {
    private ClaimMapper() {}

    /** Returns the full view if {@code caller} is staff, and otherwise the partner's view. */
    public static Claim toView(StoredClaim claim, Caller caller) {
        return ClaimAccess.isStaff(caller) ? toView(claim) : toPartnerView(claim);
    }

    /** Returns the full view, for staff and for events. */
    public static Claim toView(StoredClaim claim) {
        ClaimReportFields fields = claim.getReportFields();
        return new Claim(
                claim.getNumber(),
                claim.getReference(),
                fields.getStatus(),
                claim.getPolicyNumber(),
                fields.lossDate(),
                fields.noticeDate(),
                claim.getCause(),
                claim.getDescription(),
                claim.getCurrency(),
                scaleAmounts(claim.getLosses(), claim.getCurrency()),
                claim.getSubmittedBy(),
                claim.getVersion(),
                claim.getFlags(),
                claim.getAssignee(),
                fields.closure(),
                fields.closedDate(),
                claim.getActionDue(),
                claim.getDecisionDue(),
                claim.getAssessment(),
                claim.getTotals(),
                null);
    }

    /** Returns the claim as it was submitted, without amendments and without any field derived from the policy. */
    private static Claim toPartnerView(StoredClaim claim) {
        ClaimRequest submitted = claim.getSubmittedRequest();
        return new Claim(
                claim.getNumber(),
                claim.getReference(),
                claim.getReportFields().getStatus(),
                submitted.policyNumber(),
                submitted.lossDate(),
                claim.getReportFields().noticeDate(),
                claim.getCause(),
                claim.getDescription(),
                submitted.currency(),
                scaleAmounts(submitted.losses(), submitted.currency()),
                claim.getSubmittedBy(),
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    private static List<Loss> scaleAmounts(List<Loss> losses, @Nullable Currency currency) {
        return losses.stream()
                .map(loss -> loss.amount() == null
                        ? loss
                        : new Loss(loss.coverage(), Money.written(loss.amount(), currency)))
                .toList();
    }
}
