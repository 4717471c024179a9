package org.novaris.common.account;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Allows a burst of ten failed logins for one account from one address, and then one per minute. A successful login
 * resets nothing, because a busy client would otherwise lift the limit for everyone at its address.
 */
public final class LoginRateLimiter {
    static final int MAX_ENTRIES = 20_000;

    private static final Duration FAILURE_PENALTY = Duration.ofMinutes(1);
    private static final Duration BURST_TOLERANCE = FAILURE_PENALTY.multipliedBy(9);
    private static final Duration MAX_PENALTY = Duration.ofHours(1);

    /** This exceeds the maximum length of an account name, so that a truncated name never equals a valid one. */
    private static final int MAX_NAME_LENGTH = 65;

    /** Normalizes {@code account}, because an LDAP directory ignores case and surrounding white space. */
    private record Key(String address, String account) {
        Key {
            String normalizedName = account.trim().toLowerCase(Locale.ROOT);
            account = normalizedName.substring(0, Math.min(normalizedName.length(), MAX_NAME_LENGTH));
        }
    }

    private final InstantSource clock;

    /** The time at which the accumulated penalty of each key expires. */
    private final Map<Key, Instant> expiries = new ConcurrentHashMap<>();

    public LoginRateLimiter(InstantSource clock) {
        this.clock = clock;
    }

    /** Returns whether any failure is recorded. If none is, a caller need not decode the account name. */
    public boolean hasFailures() {
        return !expiries.isEmpty();
    }

    /** Returns zero if a password for {@code account} from {@code address} may be checked now. */
    public long getRetryAfterSeconds(String address, String account) {
        Duration excess = getPenalty(new Key(address, account), clock.instant()).minus(BURST_TOLERANCE);
        return excess.isPositive() ? Math.ceilDiv(excess.toMillis(), 1000) : 0;
    }

    public synchronized void recordFailure(String address, String account) {
        if (expiries.size() >= MAX_ENTRIES) {
            // Evicts the smallest penalties, so that failures under many other names do not lift a limit.
            expiries.entrySet().stream()
                    .sorted(Map.Entry.comparingByValue())
                    .limit(MAX_ENTRIES / 2)
                    .map(Map.Entry::getKey)
                    .forEach(expiries::remove);
        }
        var key = new Key(address, account);
        Instant now = clock.instant();
        Duration penalty = getPenalty(key, now).plus(FAILURE_PENALTY);
        expiries.put(key, now.plus(penalty.compareTo(MAX_PENALTY) < 0 ? penalty : MAX_PENALTY));
    }

    private Duration getPenalty(Key key, Instant now) {
        Instant expiry = expiries.getOrDefault(key, now);
        return expiry.isAfter(now) ? Duration.between(now, expiry) : Duration.ZERO;
    }
}
