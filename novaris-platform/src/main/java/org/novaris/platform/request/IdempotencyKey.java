package org.novaris.platform.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Problem;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;

/** The client's key for a request, and a hash of that request to detect the reuse of the key for a different one. */
public record IdempotencyKey(
        @JsonProperty("value") String value,
        @JsonProperty("fingerprint") String fingerprint) {
    public static final String HEADER = "Idempotency-Key";

    private static final Pattern VALUE_PATTERN = Pattern.compile("[ -~]{1,255}");

    /** Creates the key for a request. {@code target} is the request's method and URL. */
    public static IdempotencyKey of(String value, String target, byte[] body) {
        if (!VALUE_PATTERN.matcher(value).matches()) {
            throw Refusal.ofInvalidField(HEADER, "must have 1 to 255 printable ASCII characters");
        }
        MessageDigest digest = DigestUtils.getSha256Digest();
        digest.update((target + "\n").getBytes(UTF_8));
        return new IdempotencyKey(value, HexFormat.of().formatHex(digest.digest(body)));
    }

    public void requireSameFingerprint(@Nullable String storedFingerprint) {
        if (!fingerprint.equals(storedFingerprint)) {
            String message = "was already used for another request";
            throw new Refusal(new Problem(ProblemType.IDEMPOTENCY_KEY_REUSED, HEADER + " " + message + ".")
                    .withErrors(List.of(new Problem.FieldError(HEADER, message))));
        }
    }
}
