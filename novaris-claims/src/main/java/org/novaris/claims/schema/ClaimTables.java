package org.novaris.claims.schema;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import java.util.List;
import org.novaris.claims.ClaimReportFieldsHistory;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.attachment.AttachmentChunk;
import org.novaris.claims.attachment.StoredAttachment;
import org.novaris.claims.duplicate.DuplicateFlagTask;
import org.novaris.claims.event.ClaimNote;
import org.novaris.claims.ledger.LedgerMovement;
import org.novaris.claims.ledger.PastClosure;
import org.novaris.claims.ledger.StoredEntry;
import org.novaris.platform.store.Tables;

@Dependent
class ClaimTables {
    @Produces
    Tables createTables() {
        return new Tables(
                List.of(
                        "db/claims/V1_3__claims.sql",
                        "db/claims/V2_2__claims_integrity.sql",
                        "db/claims/V2_10__ledger_movements.sql",
                        "db/claims/V2_30__claim_report_dates.sql",
                        "db/claims/V2_41__claim_policy_keys.sql",
                        "db/claims/V2_76__duplicate_flags.sql",
                        "db/claims/V2_83__claim_policy_ids_and_notes.sql",
                        "db/claims/V2_96__claim_report_views.sql"),
                List.of(
                        StoredClaim.class,
                        ClaimReportFieldsHistory.class,
                        ClaimNote.class,
                        DuplicateFlagTask.class,
                        StoredEntry.class,
                        LedgerMovement.class,
                        PastClosure.class,
                        StoredAttachment.class,
                        AttachmentChunk.class));
    }
}
