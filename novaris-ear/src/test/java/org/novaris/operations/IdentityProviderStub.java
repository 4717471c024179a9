package org.novaris.operations;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import com.unboundid.ldap.listener.InMemoryDirectoryServer;
import com.unboundid.ldap.listener.InMemoryDirectoryServerConfig;
import com.unboundid.ldap.listener.InMemoryListenerConfig;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.Modification;
import com.unboundid.ldap.sdk.ModificationType;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.Signature;
import java.security.interfaces.RSAPublicKey;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.novaris.harness.Certificate;
import org.novaris.harness.Ports;

/** An LDAP server with Active Directory's schema and an OpenID Connect provider, both over TLS on loopback. */
final class IdentityProviderStub implements AutoCloseable {
    static final String PASSWORD = "company-password";
    static final String BASE = "dc=example,dc=org";
    static final String CLIENT_ID = "novaris-console";
    static final String CLIENT_SECRET = "client-secret";
    private static final Base64.Encoder BASE64 = Base64.getUrlEncoder().withoutPadding();

    final int ldapPort = Ports.allocatePort();
    final int providerPort = Ports.allocatePort();
    final Certificate certificate = new Certificate();
    private final InMemoryDirectoryServer directory;
    private final HttpsServer provider;

    /** The query parameters of each authorization request, keyed by the code that has not been redeemed yet. */
    private final Map<String, Map<String, String>> requestsByCode = new ConcurrentHashMap<>();

    private volatile BrowserUser browserUser = new BrowserUser("nobody", "none", Duration.ZERO);

    /** The user whom the authorization endpoint treats as signed in. */
    record BrowserUser(String name, String group, Duration idTokenLifetime) {}

    IdentityProviderStub() throws Exception {
        SSLContext tls = certificate.createSslContext();
        var config = new InMemoryDirectoryServerConfig(BASE);
        config.setSchema(null);
        config.setListenerConfigs(InMemoryListenerConfig.createLDAPSConfig(
                "ldaps", InetAddress.getLoopbackAddress(), ldapPort, tls.getServerSocketFactory(), null));
        config.addAdditionalBindCredentials("cn=novaris," + BASE, PASSWORD);
        directory = new InMemoryDirectoryServer(config);
        directory.add("dn: " + BASE, "objectClass: domain");
        directory.startListening();

        var publicKey = (RSAPublicKey) certificate.getPublicKey();
        String jwks = """
                {"keys": [{"kty": "RSA", "kid": "1", "use": "sig", "alg": "RS256", "n": "%s", "e": "AQAB"}]}""".formatted(BASE64.encodeToString(publicKey.getModulus().toByteArray()));
        provider = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), providerPort), 0);
        provider.setHttpsConfigurator(new HttpsConfigurator(tls));
        provider.createContext("/keys", exchange -> sendJson(exchange, 200, jwks));
        provider.createContext("/authorize", this::handleAuthorizationRequest);
        provider.createContext("/token", this::handleTokenRequest);
        provider.start();
    }

    void setBrowserUser(BrowserUser user) {
        browserUser = user;
    }

    private void handleAuthorizationRequest(HttpExchange exchange) throws IOException {
        Map<String, String> request = parseParameters(exchange.getRequestURI().getRawQuery());
        String code = UUID.randomUUID().toString();
        requestsByCode.put(code, request);
        exchange.getResponseHeaders()
                .set(
                        "Location",
                        "%s?code=%s&state=%s"
                                .formatted(
                                        request.get("redirect_uri"),
                                        code,
                                        URLEncoder.encode(request.get("state"), UTF_8)));
        sendJson(exchange, 302, "{}");
    }

    /** Redeems a code once, if the client secret and the PKCE verifier are correct. */
    private void handleTokenRequest(HttpExchange exchange) throws IOException {
        Map<String, String> form =
                parseParameters(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        Map<String, String> request = requestsByCode.remove(form.get("code"));
        try {
            String challenge = BASE64.encodeToString(MessageDigest.getInstance("SHA-256")
                    .digest(form.getOrDefault("code_verifier", "").getBytes(UTF_8)));
            if (request == null
                    || !CLIENT_SECRET.equals(form.get("client_secret"))
                    || !challenge.equals(request.get("code_challenge"))) {
                sendJson(exchange, 400, "{\"error\": \"invalid_grant\"}");
                return;
            }
            String idToken = createToken(
                    browserUser.name(),
                    browserUser.group(),
                    CLIENT_ID,
                    Instant.now().plus(browserUser.idTokenLifetime()),
                    ", \"nonce\": \"" + request.get("nonce") + "\"");
            sendJson(
                    exchange,
                    200,
                    "{\"token_type\": \"Bearer\", \"access_token\": \"unused\", \"id_token\": \"" + idToken + "\"}");
        } catch (GeneralSecurityException e) {
            throw new IOException(e);
        }
    }

    private static Map<String, String> parseParameters(String encoded) {
        return Stream.of(encoded.split("&"))
                .map(parameter -> parameter.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8)));
    }

    private static void sendJson(HttpExchange exchange, int status, String json) throws IOException {
        try (exchange) {
            byte[] body = json.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    /** Adds user {@code name} as a member of {@code group}, which is created if it does not exist. */
    void addUser(String name, String group) throws Exception {
        String userDn = formatUserDn(name);
        String groupDn = "cn=" + group + "," + BASE;
        directory.add(
                "dn: " + userDn,
                "objectClass: user",
                "objectCategory: Person",
                createGuidAttribute(),
                "sAMAccountName: " + name,
                "userPassword: " + PASSWORD,
                "pwdLastSet: 1",
                "userAccountControl: 512",
                "memberOf: " + groupDn);
        if (directory.entryExists(groupDn)) {
            directory.modify(groupDn, new Modification(ModificationType.ADD, "member", userDn));
        } else {
            directory.add(
                    "dn: " + groupDn,
                    "objectClass: group",
                    "objectCategory: Group",
                    createGuidAttribute(),
                    "cn: " + group,
                    "member: " + userDn);
        }
    }

    void removeFromGroup(String name, String group) throws LDAPException {
        String userDn = formatUserDn(name);
        String groupDn = "cn=" + group + "," + BASE;
        directory.modify(userDn, new Modification(ModificationType.DELETE, "memberOf", groupDn));
        directory.modify(groupDn, new Modification(ModificationType.DELETE, "member", userDn));
    }

    /** Also updates {@code pwdLastSet}, as Active Directory does. */
    void changePassword(String name, String password) throws LDAPException {
        directory.modify(
                formatUserDn(name),
                new Modification(ModificationType.REPLACE, "userPassword", password),
                new Modification(ModificationType.INCREMENT, "pwdLastSet", "1"));
    }

    /** Sets Active Directory's flag ACCOUNTDISABLE. */
    void disableUser(String name) throws LDAPException {
        directory.modify(formatUserDn(name), new Modification(ModificationType.REPLACE, "userAccountControl", "514"));
    }

    void deleteUser(String name) throws LDAPException {
        directory.delete(formatUserDn(name));
    }

    private static String formatUserDn(String name) {
        return "cn=Employee " + name + "," + BASE;
    }

    String createToken(String subject, String group, String audience, Instant expiry) throws GeneralSecurityException {
        return createToken(subject, group, audience, expiry, "");
    }

    private String createToken(String subject, String group, String audience, Instant expiry, String additionalClaims)
            throws GeneralSecurityException {
        String content = encodeBase64("{\"alg\": \"RS256\", \"typ\": \"JWT\", \"kid\": \"1\"}") + "."
                + encodeBase64("""
                {"iss": "https://id.example.org", "sub": "%s", "groups": ["%s"], "aud": "%s", "iat": %d, "exp": %d%s}""".formatted(
                                subject,
                                group,
                                audience,
                                expiry.getEpochSecond() - 3600,
                                expiry.getEpochSecond(),
                                additionalClaims));
        var signature = Signature.getInstance("SHA256withRSA");
        signature.initSign(certificate.getPrivateKey());
        signature.update(content.getBytes(UTF_8));
        return content + "." + BASE64.encodeToString(signature.sign());
    }

    private static String createGuidAttribute() {
        return "objectGUID: " + UUID.randomUUID().toString().substring(0, 16);
    }

    private static String encodeBase64(String json) {
        return BASE64.encodeToString(json.getBytes(UTF_8));
    }

    @Override
    public void close() {
        directory.close();
        provider.stop(0);
    }
}
