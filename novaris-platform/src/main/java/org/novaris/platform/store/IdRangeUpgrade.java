package org.novaris.platform.store;

import java.util.OptionalLong;

/** A {@link DataUpgrade} whose chunks are consecutive ranges of the ids of one entity. */
public abstract class IdRangeUpgrade implements DataUpgrade {
    private final Class<?> entity;
    private final int rangeSize;

    protected IdRangeUpgrade(Class<?> entity, int rangeSize) {
        this.entity = entity;
        this.rangeSize = rangeSize;
    }

    /** Upgrades the rows with {@code afterId < id <= lastId}. */
    protected abstract void upgradeRange(WriteTransaction tx, long afterId, long lastId);

    @Override
    public OptionalLong upgradeChunk(WriteTransaction tx, long afterId) {
        long lastId = afterId + rangeSize;
        upgradeRange(tx, afterId, lastId);
        return lastId < tx.getMaxId(entity) ? OptionalLong.of(lastId) : OptionalLong.empty();
    }
}
