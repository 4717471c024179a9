package org.novaris.claims;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.event.Observes;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.store.DatabaseRestored;
import org.novaris.platform.store.NumberGaps;
import org.novaris.platform.store.WriteTransaction;

/** After a restore, skips the claim numbers that may have been assigned since the backup. */
@Dependent
class ClaimNumberSkipper {
    private static final Logger LOG = Logger.getLogger(ClaimNumberSkipper.class.getName());

    /** If the logs are lost too, the claim numbers assigned after the backup are unknown, so the gap has a margin. */
    private static final long MIN_MARGIN = 100_000;

    /** This is thirty times the average rate of an insurer with ten million claims a year. */
    private static final long MARGIN_PER_SECOND = 10;

    /** Claim ids must stay below 2^31 through many restores. */
    private static final long MAX_MARGIN = 50_000_000;

    void skipClaimNumbers(@Observes DatabaseRestored restore, NumberGaps numberGaps) {
        WriteTransaction tx = restore.tx();
        long firstSkipped = Math.max(tx.getMaxId(StoredClaim.class) + 1, numberGaps.getFirstNumberAfterGaps(tx));
        // An event's id is its recorded time in microseconds.
        long lastEventId = tx.getMaxId(StoredEvent.class);
        long ageMicros = lastEventId == 0 ? 0 : StoredEvent.calculateMinId(tx.getWallClockTime()) - lastEventId;
        long margin = Math.clamp(
                MIN_MARGIN + MARGIN_PER_SECOND * TimeUnit.MICROSECONDS.toSeconds(ageMicros), MIN_MARGIN, MAX_MARGIN);
        long lastSkipped = Math.max(firstSkipped - 1, restore.highestLoggedNumber()) + margin;
        numberGaps.insertGap(tx, firstSkipped, lastSkipped);
        LOG.info(() -> "The database was restored, so claim numbers continue at " + (lastSkipped + 1) + ".");
    }
}
