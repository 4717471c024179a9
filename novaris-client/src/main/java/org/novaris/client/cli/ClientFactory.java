package org.novaris.client.cli;

import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.novaris.client.NovarisClient;

/** Creates a {@link NovarisClient} from the {@code NOVARIS_*} environment variables. */
final class ClientFactory {
    private ClientFactory() {}

    static NovarisClient createClient(Map<String, String> environment) throws IOException {
        String defaultUrl = "http://127.0.0.1:" + environment.getOrDefault("NOVARIS_HTTP_PORT", "9080");
        URI server = URI.create(environment.getOrDefault("NOVARIS_URL", defaultUrl));
        String account = environment.getOrDefault("NOVARIS_USER", "admin");
        String password =
                Optional.ofNullable(environment.get("NOVARIS_PASSWORD")).orElseGet(() -> promptForPassword(account));
        String certificate = environment.get("NOVARIS_CERTIFICATE");
        HttpClient.Builder http = HttpClient.newBuilder().connectTimeout(Duration.ofSeconds(10));
        if (certificate != null) {
            http.sslContext(createSslContext(Path.of(certificate)));
        }
        return new NovarisClient(http.build(), server, account, password);
    }

    @SuppressWarnings("SystemConsoleNull") // On Java 25, System.console() is null without a terminal.
    private static String promptForPassword(String account) {
        Console console = System.console();
        char[] password = console == null ? null : console.readPassword("Password for %s: ", account);
        if (password == null) {
            throw new IllegalArgumentException("Set NOVARIS_PASSWORD to the password of " + account + ".");
        }
        return new String(password);
    }

    private static SSLContext createSslContext(Path pem) throws IOException {
        try (InputStream in = Files.newInputStream(pem)) {
            KeyStore trustStore = KeyStore.getInstance(KeyStore.getDefaultType());
            trustStore.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                trustStore.setCertificateEntry("trusted" + trustStore.size(), certificate);
            }
            var trustManagerFactory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trustManagerFactory.init(trustStore);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trustManagerFactory.getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException e) {
            throw new IllegalArgumentException("NOVARIS_CERTIFICATE does not name a PEM certificate: " + pem, e);
        }
    }
}
