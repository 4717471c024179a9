package org.novaris.platform.store;

import java.util.OptionalLong;

/**
 * A migration of stored rows that needs business rules. An implementation is a CDI bean with {@link UpgradeStep}. It
 * runs once for each database, after all SQL migrations and before any other read or write, so it must use only the
 * transaction that it is given.
 */
public interface DataUpgrade {
    default UpgradeStep getStep() {
        return getClass().getAnnotation(UpgradeStep.class);
    }

    /**
     * Upgrades a bounded number of rows after {@code afterId}, which is zero at first. The result commits with the changes,
     * so an upgrade that was killed resumes at the next chunk.
     *
     * @return the {@code afterId} of the next chunk, or empty when no rows remain
     */
    OptionalLong upgradeChunk(WriteTransaction tx, long afterId);
}
