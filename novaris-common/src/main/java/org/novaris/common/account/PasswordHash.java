package org.novaris.common.account;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/**
 * A salted PBKDF2 hash in the format of Liberty's {@code securityUtility encode --encoding=hash}. Liberty's
 * implementation cannot be used, because a standalone broker runs without Liberty.
 */
public record PasswordHash(String encoded) {
    private static final String PREFIX = "{hash}";
    private static final String ALGORITHM = "PBKDF2WithHmacSHA512";
    private static final int ITERATIONS = 210_000;
    private static final int KEY_AND_SALT_LENGTH = 32;

    // The format is a version byte followed by fields. Each field has a tag and an int, which is either the value or
    // the length of the bytes that follow.
    private static final byte VERSION = 0x01;
    private static final byte ALGORITHM_TAG = 0x10;
    private static final byte ITERATIONS_TAG = 0x20;
    private static final byte SALT_TAG = 0x30;
    private static final byte HASH_TAG = 0x40;
    private static final int FIELD_HEADER_LENGTH = 1 + Integer.BYTES;
    private static final int SALT_OFFSET = 1 + FIELD_HEADER_LENGTH + ALGORITHM.length() + 2 * FIELD_HEADER_LENGTH;

    public static PasswordHash of(String password) {
        var salt = new byte[KEY_AND_SALT_LENGTH];
        new SecureRandom().nextBytes(salt);
        return new PasswordHash(PREFIX + Base64.getEncoder().encodeToString(encodeHash(password, salt)));
    }

    public boolean matchesPassword(String password) {
        byte[] stored = Base64.getDecoder().decode(encoded.substring(PREFIX.length()));
        return MessageDigest.isEqual(
                stored,
                encodeHash(password, Arrays.copyOfRange(stored, SALT_OFFSET, SALT_OFFSET + KEY_AND_SALT_LENGTH)));
    }

    private static byte[] encodeHash(String password, byte[] salt) {
        var buffer = ByteBuffer.allocate(SALT_OFFSET + KEY_AND_SALT_LENGTH + FIELD_HEADER_LENGTH + KEY_AND_SALT_LENGTH)
                .put(VERSION);
        buffer.put(ALGORITHM_TAG).putInt(ALGORITHM.length()).put(ALGORITHM.getBytes(US_ASCII));
        buffer.put(ITERATIONS_TAG).putInt(ITERATIONS);
        buffer.put(SALT_TAG).putInt(KEY_AND_SALT_LENGTH).put(salt);
        buffer.put(HASH_TAG).putInt(KEY_AND_SALT_LENGTH).put(deriveKey(password, salt));
        return buffer.array();
    }

    private static byte[] deriveKey(String password, byte[] salt) {
        try {
            var key = new PBEKeySpec(password.toCharArray(), salt, ITERATIONS, KEY_AND_SALT_LENGTH * Byte.SIZE);
            return SecretKeyFactory.getInstance(ALGORITHM).generateSecret(key).getEncoded();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("The JVM does not provide the algorithm " + ALGORITHM, e);
        }
    }
}
