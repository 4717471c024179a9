package org.novaris.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.List;

/**
 * In a password attribute of {@code server.xml}, Liberty expands {@code ${name}} even if the value comes from the
 * environment. It does not expand the result of decoding an encoded password.
 */
final class LibertySecrets {
    private static final List<String> VARIABLES = List.of("novaris.db.password", "novaris.broker.password");
    private static final byte XOR_KEY = '_';

    private LibertySecrets() {}

    /** Sets the system property {@code VARIABLE.encoded}, which {@code server.xml} reads, for each affected secret. */
    static void encodeEnvironmentSecrets() {
        for (String variable : VARIABLES) {
            String secret = System.getenv(Settings.toEnvironmentName(variable));
            if (secret != null && secret.contains("${")) {
                System.setProperty(variable + ".encoded", encodeSecret(secret));
            }
        }
    }

    private static String encodeSecret(String secret) {
        byte[] bytes = secret.getBytes(UTF_8);
        for (int index = 0; index < bytes.length; index++) {
            bytes[index] ^= XOR_KEY;
        }
        return "{xor}" + Base64.getEncoder().encodeToString(bytes);
    }
}
