package org.novaris.claims.search;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.api.claim.Assessment;
import org.novaris.claims.ClaimReportFields;
import org.novaris.claims.StoredClaim;
import org.novaris.platform.store.ReadTransaction;

/** The columns of a claim that {@link ClaimIndex} indexes. Selecting only these avoids parsing the claim's JSON. */
record ClaimSearchFields(
        Long id,
        String partner,
        ClaimReportFields reportFields,
        Assessment.Outcome outcome,
        String flags,
        @Nullable String assignee,
        Boolean pendingApproval,
        @Nullable LocalDate actionDue,
        @Nullable LocalDate decisionDue,
        @Nullable String reference,
        @Nullable String cause,
        @Nullable String description,
        @Nullable String submittedRequestJson,
        Long firstEventId) {

    static List<ClaimSearchFields> findByIds(ReadTransaction tx, List<Long> ids) {
        return tx.createQuery(StoredClaim.class, ClaimSearchFields.class, """
                        select c.id, c.partner, c.reportFields, c.outcome, c.flags, c.assignee, c.pendingApproval,
                            c.actionDue, c.decisionDue, c.reference, c.cause, c.description, c.submittedRequestJson,
                            (select min(e.id) from StoredEvent e where e.claimId = c.id)
                        from StoredClaim c where c.id in ?1""", ids)
                .getResultList();
    }
}
