package org.novaris.claims.ledger;

import java.time.LocalDate;

/**
 * A closure's effect on the ledger. From {@code closedDate} on, it releases each reserve that has an earlier date or
 * was recorded before the reopening.
 *
 * @param lastEntryId the claim's last entry before the reopening; {@code Long.MAX_VALUE} while the claim is closed
 */
public record ReserveRelease(LocalDate closedDate, long lastEntryId) {
    static ReserveRelease ofClosedClaim(LocalDate closedDate) {
        return new ReserveRelease(closedDate, Long.MAX_VALUE);
    }

    boolean isReleased(StoredEntry reserve, LocalDate day) {
        return !closedDate.isAfter(day)
                && (reserve.getId() <= lastEntryId || reserve.getEntryDate().isBefore(closedDate));
    }
}
