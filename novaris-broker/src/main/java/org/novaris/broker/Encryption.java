package org.novaris.broker;

import java.io.File;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Collections;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.TrustManagerFactory;
import org.apache.activemq.broker.SslContext;
import org.jspecify.annotations.Nullable;
import org.novaris.common.net.Hosts;

/**
 * The TLS configuration of the broker's transport connector. The connector carries passwords and claims, so a
 * non-loopback address requires TLS. Broker XML refers to this class, its parameters and its properties by name.
 */
public final class Encryption {
    private final @Nullable SslContext context;

    /**
     * @param keyStore the path of a key store with the broker's private key and the certificates that its network
     *     bridges trust, or an empty string to disable TLS
     * @param waived whether plain text is allowed on a non-loopback {@code host}
     */
    public Encryption(String host, String keyStore, String password, boolean waived) {
        if (keyStore.isEmpty() && !waived && !Hosts.isLoopback(host)) {
            throw new IllegalArgumentException("The broker needs TLS on the non-loopback host " + host
                    + "; set NOVARIS_BROKER_KEYSTORE or, on a trusted network, NOVARIS_BROKER_UNENCRYPTED=true.");
        }
        context = keyStore.isEmpty() ? null : loadSslContext(new File(keyStore), password.toCharArray());
    }

    public boolean isOn() {
        return context != null;
    }

    public @Nullable SslContext getContext() {
        return context;
    }

    private static SslContext loadSslContext(File file, char[] password) {
        try {
            KeyStore store = KeyStore.getInstance(file, password);
            if (!hasPrivateKey(store)) {
                throw new IllegalArgumentException("it contains no private key");
            }
            var keyManagerFactory = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            keyManagerFactory.init(store, password);
            var trustManagerFactory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trustManagerFactory.init(store);
            return new SslContext(keyManagerFactory.getKeyManagers(), trustManagerFactory.getTrustManagers(), null);
        } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
            throw new IllegalArgumentException("The broker cannot load the key store " + file + " (" + e.getMessage()
                    + "); check NOVARIS_BROKER_KEYSTORE and NOVARIS_BROKER_KEYSTORE_PASSWORD.");
        }
    }

    private static boolean hasPrivateKey(KeyStore store) throws GeneralSecurityException {
        for (String alias : Collections.list(store.aliases())) {
            if (store.isKeyEntry(alias)) {
                return true;
            }
        }
        return false;
    }
}
