package org.novaris.claims;

import static java.util.Objects.requireNonNullElse;
import static org.novaris.api.TextNormalizer.normalizeIdentifier;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.platform.request.Caller;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.ReadTransaction;

/**
 * A notice of loss with its sender. {@code partner} and {@code lookupKey} form the unique key of its claim.
 *
 * @param partner the namespace of the reference: the partner's account, or empty for staff and imports
 * @param lookupKey the normalized reference, or without a reference a line feed followed by the submission's id
 */
public record LossNotice(ClaimRequest request, String submittedBy, String partner, String lookupKey) {
    public static final String STAFF = "";

    public static LossNotice of(ClaimRequest request, Caller caller, UUID submissionId) {
        return new LossNotice(
                request,
                caller.account(),
                ClaimAccess.isStaff(caller) ? STAFF : caller.account(),
                request.reference() == null ? "\n" + submissionId : normalizeIdentifier(request.reference()));
    }

    /**
     * Returns the lookup keys that a claim with this reference can have, in order of precedence. A claim has an
     * unnormalized key only if {@code ClaimKeyUpgrade} found the normalized one in use.
     */
    public static List<String> listLookupKeys(String reference) {
        return Stream.of(reference, normalizeIdentifier(reference)).distinct().toList();
    }

    /** Returns the keys that a write must prefetch for {@link #findExistingClaim}. */
    public List<BatchLoader.Key<StoredClaim, String>> listPrefetchKeys() {
        return (request.reference() == null ? List.of(lookupKey) : listLookupKeys(request.reference()))
                .stream().map(ClaimRepository.BY_LOOKUP_KEY::createKey).toList();
    }

    public Optional<StoredClaim> findExistingClaim(ReadTransaction tx) {
        return listPrefetchKeys().stream()
                .flatMap(key -> tx.findByKey(key).stream())
                .filter(claim -> claim.isFrom(partner))
                .findFirst();
    }

    /** Ignores spelling and the order of the losses. A missing notice date matches any stored date. */
    boolean hasSameContent(ClaimRequest stored) {
        return (request.noticeDate() == null || request.noticeDate().equals(stored.noticeDate()))
                && normalizeContent(request).equals(normalizeContent(stored));
    }

    private static List<?> normalizeContent(ClaimRequest request) {
        List<String> losses = request.losses().stream()
                .map(loss -> loss.coverage() + "="
                        + (loss.amount() == null
                                ? ""
                                : loss.amount().stripTrailingZeros().toPlainString()))
                .sorted()
                .toList();
        return Arrays.asList(
                request.policyNumber().toKey(),
                request.lossDate(),
                request.cause(),
                normalizeIdentifier(requireNonNullElse(request.description(), "")),
                request.currency(),
                losses);
    }
}
