package org.novaris.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import jakarta.jms.JMSException;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Broker;
import org.novaris.harness.Certificate;
import org.novaris.harness.Command;
import org.novaris.harness.Installation;
import org.novaris.harness.JmsClient;
import org.novaris.harness.NetworkNamespace;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** TLS between partners, brokers and servers. */
@AnyDatabase
class EncryptionIT {
    static Certificate certificate;

    @AutoClose
    final Server server = new Server();

    @BeforeAll
    static void createCertificate() throws Exception {
        certificate = new Certificate();
    }

    @Test
    void requiresTlsWhenKeyStoreIsSet() throws Exception {
        server.setVariable("NOVARIS_BROKER_KEYSTORE", certificate.keyStore)
                .setVariable("NOVARIS_BROKER_KEYSTORE_PASSWORD", Certificate.PASSWORD)
                .start();
        int port = Integer.parseInt(server.getVariable("NOVARIS_BROKER_PORT"));

        assertThatThrownBy(() -> new JmsClient(server.getBrokerUrl(), User.PARTNER))
                .hasCauseInstanceOf(JMSException.class);
        // A connection that never starts its handshake must not block other connections.
        try (var idleSocket = new Socket("localhost", port);
                var stomp = certificate
                        .createSslContext()
                        .getSocketFactory()
                        .createSocket("localhost", idleSocket.getPort())) {
            stomp.setSoTimeout((int) Server.TIMEOUT.toMillis());
            stomp.getOutputStream()
                    .write(("CONNECT\nlogin:partner\npasscode:" + User.PASSWORD + "\n\n\0").getBytes(UTF_8));
            assertThat(new Scanner(stomp.getInputStream(), UTF_8).nextLine()).isEqualTo("CONNECTED");
        }
        assertThat(submitAsPartner(port)).contains("claimNumber");
        assertThat(server.readLog()).doesNotContain(Certificate.PASSWORD);
    }

    @Test
    void forwardsClaimAcrossBrokerNetworkOverTls() {
        try (var localBroker = enableTls(new Broker("network.xml"));
                var remoteBroker = enableTls(new Broker("network.xml"))) {
            localBroker
                    .setVariable("NOVARIS_BROKER_PEERS", "static:(" + formatTlsUrl(remoteBroker.getPort()) + ")")
                    .launch();
            remoteBroker
                    .setVariable("NOVARIS_BROKER_PEERS", "static:(" + formatTlsUrl(localBroker.getPort()) + ")")
                    .launch();
            server.setVariable("NOVARIS_BROKER_URL", "failover:(" + formatTlsUrl(localBroker.getPort()) + ")")
                    .setVariable("NOVARIS_BROKER_PASSWORD", Broker.SERVER_PASSWORD)
                    .writeServerXml("""
                            <keyStore id="company" location="%s" password="%s"/>
                            <ssl id="defaultSSLConfig" trustStoreRef="company"/>""".formatted(certificate.trustStore, Certificate.PASSWORD))
                    .start();
            remoteBroker.getProcess().awaitOutput("is ready");

            assertThat(submitAsPartner(remoteBroker.getPort())).contains("claimNumber");
        }
    }

    @Test
    void rejectsNonLoopbackHostWithoutTls() {
        try (var standaloneBroker =
                new Broker("single.xml").setVariable("NOVARIS_BROKER_HOST", NetworkNamespace.ADDRESS)) {
            server.setVariable("NOVARIS_BROKER_HOST", NetworkNamespace.ADDRESS);

            for (Command start : List.of(standaloneBroker.launch(), server.launch())) {
                start.expectFailure("needs TLS", "NOVARIS_BROKER_KEYSTORE");
            }
        }
    }

    @Test
    void allowsUnencryptedHostWhenWaived() {
        assumeTrue(NetworkNamespace.isAvailable(), "needs unshare and ip");
        try (var namespace = new NetworkNamespace();
                var broker = new Broker("single.xml")) {
            broker.setVariable("NOVARIS_BROKER_HOST", NetworkNamespace.ADDRESS)
                    .setVariable("NOVARIS_BROKER_UNENCRYPTED", true)
                    .launch(namespace.getEnterCommand())
                    .awaitOutput("is ready");
        }
    }

    @Test
    void reportsUnusableKeyStore() {
        server.setVariable("NOVARIS_BROKER_KEYSTORE", certificate.keyStore)
                .setVariable("NOVARIS_BROKER_KEYSTORE_PASSWORD", "mistaken");
        server.launch().expectFailure("password was incorrect", "NOVARIS_BROKER_KEYSTORE_PASSWORD");

        server.setVariable("NOVARIS_BROKER_KEYSTORE", certificate.trustStore)
                .setVariable("NOVARIS_BROKER_KEYSTORE_PASSWORD", Certificate.PASSWORD);
        server.launch().expectFailure("no private key");
    }

    private static Broker enableTls(Broker broker) {
        return broker.setVariable("NOVARIS_BROKER_KEYSTORE", certificate.keyStore)
                .setVariable("NOVARIS_BROKER_KEYSTORE_PASSWORD", Certificate.PASSWORD);
    }

    private static String formatTlsUrl(int port) {
        return "ssl://localhost:" + port;
    }

    private static String submitAsPartner(int port) {
        List<String> commandLine = Installation.createJavaCommandLine(
                Installation.HOME.resolve("docs/examples/Partner.java"),
                formatTlsUrl(port),
                Samples.createClaimJson("ANY-1", "TLS-1"));
        commandLine.addAll(
                1,
                List.of(
                        "-Djavax.net.ssl.trustStore=" + certificate.trustStore,
                        "-Djavax.net.ssl.trustStorePassword=" + Certificate.PASSWORD));
        return new Command(commandLine, Map.of("NOVARIS_USER", "partner", "NOVARIS_PASSWORD", User.PASSWORD), "")
                .expectSuccess();
    }
}
