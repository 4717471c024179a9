package org.novaris.claims.schema;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.novaris.api.claim.Totals;
import org.novaris.claims.ClaimEvent;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.editing.ClaimEditService;
import org.novaris.claims.editing.ClaimEditor;
import org.novaris.claims.ledger.AggregateLimits;
import org.novaris.claims.ledger.Ledger;
import org.novaris.claims.ledger.LedgerRepository;
import org.novaris.claims.ledger.Movements;
import org.novaris.platform.messaging.outbox.Author;
import org.novaris.platform.store.IdRangeUpgrade;
import org.novaris.platform.store.UpgradeStep;
import org.novaris.platform.store.WriteTransaction;

/**
 * Recalculates each stored claim's movements, totals and decision deadline from its entries, and raises the flags that
 * it lacks. Movements are corrected by new rows, so a report with an earlier {@code knownAt} keeps its amounts.
 */
@Dependent
@UpgradeStep(name = "ledger-corrections", order = 40)
class LedgerUpgrade extends IdRangeUpgrade {

    /** A stale update could reset {@code has_entries}, so the entries are queried too. */
    private static final String CANDIDATES = """
            id > ?1 and id <= ?2 and (
                has_entries
                or closure is null and notice_date is not null and (decision_due is null or notice_date < loss_date)
                or exists (select 1 from stored_entry e where e.claim_id = stored_claim.id))
            order by id""";

    private static final int MAX_CACHED_SUMS = 50_000;

    /** Shared by all chunks, so that a policy's payments are summed once and not once for each chunk of its claims. */
    private final Map<AggregateLimits.TermCoverage, BigDecimal> paidByTermCoverage = new HashMap<>();

    @Inject
    ClaimEditService editService;

    LedgerUpgrade() {
        super(StoredClaim.class, /* rangeSize= */ 500);
    }

    @Override
    protected void upgradeRange(WriteTransaction tx, long afterId, long lastId) {
        List<StoredClaim> claims = tx.findBySqlCondition(StoredClaim.class, CANDIDATES, afterId, lastId);
        if (!claims.isEmpty()) {
            upgradeClaims(tx, claims);
        }
    }

    private void upgradeClaims(WriteTransaction tx, List<StoredClaim> claims) {
        Map<Long, Ledger> ledgers = LedgerRepository.loadLedgers(tx, claims);
        Map<Long, Movements> storedMovements = LedgerRepository.loadMovements(tx, claims);
        var audit =
                new FlagAudit(tx, claims.getFirst().getId(), claims.getLast().getId(), paidByTermCoverage);
        for (ClaimEditor editor : editService.openEditors(tx, claims, Author.UPGRADE)) {
            StoredClaim claim = editor.getClaim();
            editor.setLedger(requireNonNull(ledgers.get(claim.getId())));
            boolean hadWrongPaid = claim.getTotals()
                            .paid()
                            .compareTo(editor.getLedger()
                                    .calculateTotals(claim.getCurrency())
                                    .paid())
                    != 0;
            // The cached sums omit a claim whose has_entries is wrongly false, so its correction invalidates them.
            if (!editor.getLedger().isConsistentWith(claim) || paidByTermCoverage.size() > MAX_CACHED_SUMS) {
                paidByTermCoverage.clear();
            }
            correctClaim(editor, storedMovements.getOrDefault(claim.getId(), new Movements()));
            audit.raiseMissingFlags(editor, hadWrongPaid);
        }
    }

    private static void correctClaim(ClaimEditor editor, Movements storedMovements) {
        StoredClaim claim = editor.getClaim();
        var note = new StringJoiner(" ");
        Movements corrections = editor.getLedger().calculateMovements().subtract(storedMovements);
        if (!corrections.isEmpty()) {
            LedgerRepository.insertMovements(editor.getTransaction(), claim.getId(), corrections);
            note.add("The daily balances were corrected to follow the dates of the entries.");
        }
        Totals oldTotals = claim.getTotals();
        LocalDate oldDecisionDue = claim.getDecisionDue();
        boolean wasConsistent = editor.getLedger().isConsistentWith(claim);
        editor.updateFromLedger();
        if (!wasConsistent) {
            if (claim.hasEntries()) {
                claim.clearActionDue();
            }
            Totals totals = claim.getTotals();
            note.add(
                    "The totals were recalculated from the entries: paid %s (was %s), outstanding %s (was %s), recovered %s (was %s)."
                            .formatted(
                                    totals.paid(),
                                    oldTotals.paid(),
                                    totals.outstanding(),
                                    oldTotals.outstanding(),
                                    totals.recovered(),
                                    oldTotals.recovered()));
        }
        if (!Objects.equals(oldDecisionDue, claim.getDecisionDue())) {
            note.add(
                    claim.getDecisionDue() == null
                            ? "The decision deadline was removed, because indemnity is paid."
                            : "The decision deadline, %s, applies again, because the claim is open and no indemnity is paid."
                                    .formatted(claim.getDecisionDue()));
        }
        if (note.length() > 0) {
            editor.recordEvent(ClaimEvent.CORRECTED, note.toString());
        }
    }
}
