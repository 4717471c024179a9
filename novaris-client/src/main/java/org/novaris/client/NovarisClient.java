package org.novaris.client;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Json;
import org.novaris.api.Page;
import org.novaris.api.PolicyNumber;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.ClaimFilter;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.api.claim.ClosureRequest;
import org.novaris.api.claim.Decision;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.EntryRequest;
import org.novaris.api.event.Notification;
import org.novaris.api.importing.ImportKind;
import org.novaris.api.importing.ImportOptions;
import org.novaris.api.importing.ImportPreview;
import org.novaris.api.importing.ImportResult;
import org.novaris.api.policy.Cancellation;
import org.novaris.api.policy.ChangeResult;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyNumberCollision;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.api.policy.Reinstatement;
import org.novaris.api.policy.Renewal;
import org.novaris.api.report.Report;
import tools.jackson.core.type.TypeReference;

/**
 * A thread-safe client that calls one Novaris server with one account.
 *
 * <p>After a transient failure, a request is retried with the same idempotency key, so it takes effect once. After a
 * 202, the client polls until the operation completes. A rejected request throws {@link org.novaris.api.Refusal}, and a
 * server that remains unreachable causes an {@link UnreachableException}.
 */
public final class NovarisClient {
    private final HttpTransport transport;

    public NovarisClient(URI server, String account, String password) {
        this(HttpClient.newBuilder().connectTimeout(Duration.ofSeconds(10)).build(), server, account, password);
    }

    /** Creates a client that uses {@code http}, for example to configure a proxy or a trusted certificate. */
    public NovarisClient(HttpClient http, URI server, String account, String password) {
        transport = new HttpTransport(http, server, account, password);
    }

    private NovarisClient(HttpTransport transport) {
        this.transport = transport;
    }

    /**
     * Returns a client that changes a policy or claim only if it has {@code version}. Otherwise the change throws a
     * {@link org.novaris.api.Refusal} whose {@code isStale()} is true. This client is not modified.
     */
    public NovarisClient withExpectedVersion(int version) {
        return new NovarisClient(new HttpTransport(transport, version));
    }

    public ChangeResult issue(PolicyRequest term) {
        return postJson("/api/policies", term, ChangeResult.class);
    }

    /** Returns the state of the policy on the date {@code asOf}. */
    public Policy policy(PolicyNumber number, LocalDate asOf) {
        return Json.readResponse(transport.sendGet(buildPath(number) + "?asOf=" + asOf), Policy.class);
    }

    public ChangeResult endorse(PolicyNumber number, Endorsement endorsement) {
        return postJson(buildPath(number) + "/endorsements", endorsement, ChangeResult.class);
    }

    /** Returns the effect of {@code endorsement} on the premium and the claims, as a dry run that persists nothing. */
    public ChangeResult tryEndorsement(PolicyNumber number, Endorsement endorsement) {
        return postJson(buildPath(number) + "/endorsements?dryRun=true", endorsement, ChangeResult.class);
    }

    public ChangeResult cancel(PolicyNumber number, Cancellation cancellation) {
        return postJson(buildPath(number) + "/cancellations", cancellation, ChangeResult.class);
    }

    public ChangeResult reinstate(PolicyNumber number, Reinstatement reinstatement) {
        return postJson(buildPath(number) + "/reinstatements", reinstatement, ChangeResult.class);
    }

    public ChangeResult renew(PolicyNumber number, Renewal renewal) {
        return postJson(buildPath(number) + "/renewals", renewal, ChangeResult.class);
    }

    /**
     * Returns a page of the policies whose numbers are equal after normalization. {@code after} is the previous page's
     * {@code next}.
     */
    public Page<PolicyNumberCollision> listPolicyNumberCollisions(@Nullable String after) {
        return getPage("/api/policy-number-collisions", Map.of(), after, new TypeReference<>() {});
    }

    public Claim submit(ClaimRequest claim) {
        return postJson("/api/claims", claim, Claim.class);
    }

    public Claim claim(ClaimNumber number) {
        return Json.readResponse(transport.sendGet("/api/claims/" + number), Claim.class);
    }

    /** Returns a page of the claims that match {@code filter}. {@code after} is the previous page's {@code next}. */
    public Page<Claim> claims(ClaimFilter filter, @Nullable String after) {
        return getPage("/api/claims", UrlEncoding.toParameters(filter), after, new TypeReference<>() {});
    }

    /** Records a reserve, payment or recovery. */
    public Entry book(ClaimNumber number, EntryRequest entry) {
        return postJson("/api/claims/" + number + "/transactions", entry, Entry.class);
    }

    /** Withdraws a payment that this account recorded and that is pending approval. */
    public Entry withdrawPayment(ClaimNumber number, String entryId, String reason) {
        return postJson(
                "/api/claims/" + number + "/transactions/" + UrlEncoding.encodeValue(entryId) + "/withdrawal",
                new Decision(reason),
                Entry.class);
    }

    public Claim close(ClaimNumber number, ClosureRequest closure) {
        return postJson("/api/claims/" + number + "/closure", closure, Claim.class);
    }

    /**
     * Returns a page of the e-mails about a policy and its claims. {@code after} is the previous page's {@code next}.
     */
    public Page<Notification> listNotifications(PolicyNumber number, @Nullable String after) {
        return getPage(buildPath(number) + "/notifications", Map.of(), after, new TypeReference<>() {});
    }

    /** Queues an e-mail that is {@code SENT}, {@code FAILED} or {@code NO_ADDRESS} for its addressee's current address. */
    public Notification resendNotification(String eventId) {
        return Json.readResponse(
                transport.sendPost("/api/notifications/" + UrlEncoding.encodeValue(eventId) + "/resend", ""),
                Notification.class);
    }

    /** Uploads {@code file} and waits for the result. Calls {@code progress} after each poll of the running import. */
    public ImportResult importFile(ImportKind kind, Path file, ImportOptions options, Consumer<ImportResult> progress)
            throws IOException {
        String response = transport.uploadFile(
                buildPath(kind) + UrlEncoding.buildQueryString(options.toQuery()),
                BodyPublishers.ofFile(file),
                state -> progress.accept(Json.readResponse(state, ImportResult.class)));
        return Json.readResponse(response, ImportResult.class);
    }

    /** Returns the header and first rows of {@code file} as the server parses them. Persists nothing. */
    public ImportPreview preview(ImportKind kind, Path file, ImportOptions options) throws IOException {
        String path = buildPath(kind) + "/preview" + UrlEncoding.buildQueryString(options.toQuery());
        return Json.readResponse(
                transport.uploadFile(path, BodyPublishers.ofFile(file), state -> {}), ImportPreview.class);
    }

    public <T extends Record> Report<T> report(ReportRequest<T> request) {
        return Json.readResponse(transport.sendGet(request.buildPath("json")), request.responseType);
    }

    public String reportAsCsv(ReportRequest<?> request) {
        return transport.sendGet(request.buildPath("csv"));
    }

    private <T> Page<T> getPage(
            String path, Map<String, String> filter, @Nullable String after, TypeReference<Page<T>> pageType) {
        Map<String, String> query = new TreeMap<>(filter);
        Optional.ofNullable(after).ifPresent(cursor -> query.put("after", cursor));
        return Json.readResponse(transport.sendGet(path + UrlEncoding.buildQueryString(query)), pageType);
    }

    private <T> T postJson(String path, Object body, Class<T> response) {
        return Json.readResponse(transport.sendPost(path, Json.writeValue(body)), response);
    }

    private static String buildPath(PolicyNumber number) {
        return "/api/policies/" + UrlEncoding.encodeValue(number.value());
    }

    private static String buildPath(ImportKind kind) {
        return "/api/imports/" + kind.name().toLowerCase(Locale.ROOT);
    }
}
