package org.novaris.claims.schema;

import jakarta.enterprise.context.Dependent;
import org.novaris.api.Code;
import org.novaris.claims.ledger.StoredEntry;
import org.novaris.platform.store.IdRangeUpgrade;
import org.novaris.platform.store.UpgradeStep;
import org.novaris.platform.store.WriteTransaction;

/**
 * Normalizes the coverage codes of stored entries and movements, which queries compare. {@link Code} normalizes those
 * in JSON.
 */
@Dependent
@UpgradeStep(name = "entry-coverage-codes", order = 13)
class CoverageCodeUpgrade extends IdRangeUpgrade {
    private static final String SELECT_CODES =
            "select distinct coverage from StoredEntry where id > ?1 and id <= ?2 and coverage is not null";
    private static final String UPDATE_CODE =
            "update StoredEntry set coverage = ?1 where id > ?2 and id <= ?3 and coverage = ?4";

    CoverageCodeUpgrade() {
        super(StoredEntry.class, /* rangeSize= */ 20_000);
    }

    @Override
    protected void upgradeRange(WriteTransaction tx, long afterId, long lastId) {
        for (String stored : tx.createQuery(StoredEntry.class, String.class, SELECT_CODES, afterId, lastId)
                .getResultList()) {
            String normalized = new Code(stored).value();
            if (!normalized.equals(stored)) {
                tx.executeUpdate(UPDATE_CODE, normalized, afterId, lastId, stored);
                tx.executeUpdate("update LedgerMovement set coverage = ?1 where coverage = ?2", normalized, stored);
            }
        }
    }
}
