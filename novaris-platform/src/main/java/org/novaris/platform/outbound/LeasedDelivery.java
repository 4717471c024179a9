package org.novaris.platform.outbound;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.Database;

/**
 * Delivers the messages of one table under leases. A server leases a message in a write, sends it outside any
 * transaction, and records the result in a second write. If it crashes in between, the lease expires and any server
 * sends the message again.
 */
public final class LeasedDelivery<T extends OutboundMessage> {
    private static final Duration MAX_CLOCK_SKEW = Duration.ofSeconds(30);

    /** The messages whose result is not recorded yet. A lease can expire in a database outage, but causes no copy. */
    private final Set<Long> inFlightIds = ConcurrentHashMap.newKeySet();

    /** For each message that has no reply yet, the {@link System#nanoTime} at which its lease began or was renewed. */
    private final Map<Long, Long> leaseStartNanos = new ConcurrentHashMap<>();

    private final Database database;
    private final BatchLoader<T, Long> loaderById;
    private final Duration leaseDuration;

    public LeasedDelivery(Database database, BatchLoader<T, Long> loaderById, Duration leaseDuration) {
        this.database = database;
        this.loaderById = loaderById;
        this.leaseDuration = leaseDuration;
    }

    /** Starts a lease of {@code message} at the wall clock time {@code now}. The caller stores the message. */
    public void acquireLease(T message, Instant now) {
        message.dueAt = now.plus(leaseDuration);
    }

    /** A due time after the returned one was set by a clock that ran ahead, so its message counts as due. */
    public Instant calculateMaxDueTime(Instant now) {
        return now.plus(Collections.max(List.of(leaseDuration, RetrySchedule.MAX_DELAY)))
                .plus(MAX_CLOCK_SKEW);
    }

    /** Whether this server is sending {@code message} or recording its result. */
    public boolean isInFlight(T message) {
        return inFlightIds.contains(message.getId());
    }

    /** Renews each lease of which a third has passed without a reply, so that no other server sends that message. */
    public void renewLeases() {
        long nowNanos = System.nanoTime();
        List<Long> ids = leaseStartNanos.entrySet().stream()
                .filter(entry -> nowNanos - entry.getValue() > leaseDuration.toNanos() / 3)
                .map(Map.Entry::getKey)
                .toList();
        database.updateInChunks(loaderById.entity(), ids, (message, now) -> {
            // After a reply, dueAt is the retry time and must not be overwritten.
            if (!message.isPending() || !leaseStartNanos.containsKey(message.getId())) {
                return false;
            }
            acquireLease(message, now);
            return true;
        });
        ids.forEach(id -> leaseStartNanos.replace(id, nowNanos));
    }

    /**
     * Runs {@code sendOperation} for the leased message {@code id} on the calling thread. The returned future completes
     * when its result has been recorded.
     */
    public CompletableFuture<Boolean> deliverMessage(long id, Supplier<DeliveryAttempt> sendOperation) {
        inFlightIds.add(id);
        CompletableFuture<Boolean> recorded = CompletableFuture.completedFuture(false);
        try {
            recorded = recordAttempt(loaderById.createKey(id), sendWithRenewal(id, sendOperation));
            return recorded;
        } finally {
            var _ = recorded.whenComplete((_, _) -> inFlightIds.remove(id));
        }
    }

    private DeliveryAttempt sendWithRenewal(long id, Supplier<DeliveryAttempt> sendOperation) {
        leaseStartNanos.put(id, System.nanoTime());
        try {
            return sendOperation.get();
        } finally {
            leaseStartNanos.remove(id);
        }
    }

    private CompletableFuture<Boolean> recordAttempt(BatchLoader.Key<T, Long> key, DeliveryAttempt attempt) {
        return database.writeAsync(List.of(key), tx -> {
            for (T message : tx.findByKey(key)) {
                if (message.isPending()) {
                    message.recordAttempt(attempt, tx.getWallClockTime());
                    message.saveChanges(tx);
                }
            }
            return true;
        });
    }
}
