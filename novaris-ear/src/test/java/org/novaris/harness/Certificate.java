package org.novaris.harness;

import com.unboundid.util.ssl.KeyStoreKeyManager;
import com.unboundid.util.ssl.SSLUtil;
import com.unboundid.util.ssl.TrustStoreTrustManager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.net.ssl.SSLContext;

/** A new self-signed certificate for {@code localhost}, with a key store and a trust store. */
public final class Certificate {
    public static final String PASSWORD = "certificate-password";
    private static final String ALIAS = "localhost";

    public final Path keyStore;
    public final Path trustStore;
    private final KeyStoreKeyManager keys;

    public Certificate() throws IOException, GeneralSecurityException {
        Path directory = Files.createTempDirectory(Installation.getWorkDirectory(), "certificate-");
        keyStore = directory.resolve("key.p12");
        trustStore = directory.resolve("trust.p12");
        var keytool = new ArrayList<>(
                List.of(System.getProperty("java.home") + "/bin/keytool", "-keystore", keyStore.toString()));
        keytool.addAll(List.of("-storepass %s -genkeypair -alias %s -keyalg RSA -dname CN=test -ext san=dns:localhost"
                .formatted(PASSWORD, ALIAS)
                .split(" ")));
        new Command(keytool, Map.of(), "").expectSuccess();
        keys = new KeyStoreKeyManager(keyStore.toFile(), PASSWORD.toCharArray(), "PKCS12", ALIAS);

        var trusted = KeyStore.getInstance("PKCS12");
        trusted.load(null, null);
        trusted.setCertificateEntry(ALIAS, keys.getCertificateChain(ALIAS)[0]);
        try (var out = Files.newOutputStream(trustStore)) {
            trusted.store(out, PASSWORD.toCharArray());
        }
    }

    /** Returns a context that works for both clients and servers. */
    public SSLContext createSslContext() throws GeneralSecurityException {
        var trust = new TrustStoreTrustManager(trustStore.toFile(), PASSWORD.toCharArray(), "PKCS12", true);
        return new SSLUtil(keys, trust).createSSLContext();
    }

    public PrivateKey getPrivateKey() {
        return keys.getPrivateKey(ALIAS);
    }

    public PublicKey getPublicKey() {
        return keys.getCertificateChain(ALIAS)[0].getPublicKey();
    }
}
