package org.novaris.platform.request;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Refusal;
import org.novaris.common.account.Role;

/**
 * The account that requests an operation, with its roles and the request's idempotency key and precondition.
 *
 * @param ifMatch the value of an {@code If-Match} header; null makes a change unconditional
 */
public record Caller(
        @JsonProperty("account") String account,
        @JsonProperty("roles") Set<Role> roles,
        @JsonProperty("key") @Nullable IdempotencyKey key,
        @JsonProperty("ifMatch") @Nullable String ifMatch) {
    /** The author of automatic changes, such as a reassessment. No account can have this name. */
    public static final String SYSTEM = "(novaris)";

    public Caller(String account, Set<Role> roles, @Nullable IdempotencyKey key) {
        this(account, roles, key, null);
    }

    public Caller withExpectedVersion(int version) {
        return new Caller(account, roles, key, EntityTags.formatTag(version));
    }

    /** Must be called inside the write, after the lookup of the idempotency key and before any mutation. */
    public void requireVersionMatch(String resource, int version) {
        if (ifMatch != null && !EntityTags.matchesVersion(ifMatch, version)) {
            throw Refusal.ofFailedPrecondition(
                    "%s has the ETag %s, which If-Match does not list. Read it again, and repeat the request if it still applies."
                            .formatted(resource, EntityTags.formatTag(version)));
        }
    }

    public boolean hasAnyRole(Role... allowedRoles) {
        return Arrays.stream(allowedRoles).anyMatch(roles::contains);
    }

    public void requireAnyRole(Role... allowedRoles) {
        if (!hasAnyRole(allowedRoles)) {
            String names = Arrays.stream(allowedRoles).map(Role::toString).collect(Collectors.joining(" or "));
            throw Refusal.ofForbidden("This operation requires the role " + names + ".");
        }
    }

    /** Rejects a request without an idempotency key. Operations without a natural key need one to detect a retry. */
    public void requireIdempotencyKey() {
        if (key == null) {
            throw Refusal.ofInvalidField(
                    IdempotencyKey.HEADER, "is required for this operation, so that a retry is idempotent");
        }
    }
}
