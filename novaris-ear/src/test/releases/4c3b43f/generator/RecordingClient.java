import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Calls the REST API, and records the responses that the upgrade test expects. */
final class RecordingClient {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String ADMIN = "admin";

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final int port;
    private final ObjectNode recording = JSON.createObjectNode();
    private final ArrayNode reads = recording.putArray("reads");
    private final ArrayNode retries = recording.putArray("retries");
    private final List<String> additionalPaths = new ArrayList<>();

    RecordingClient(int port) {
        this.port = port;
    }

    static String getPolicyPath(String policyNumber) {
        return "/api/policies/" + URLEncoder.encode(policyNumber, UTF_8);
    }

    JsonNode get(String path) throws Exception {
        return requireSuccess(send(ADMIN, "GET", path, Map.of(), ""));
    }

    List<JsonNode> getItems(String path) throws Exception {
        return get(path).required("items").valueStream().toList();
    }

    JsonNode post(String path, String body) throws Exception {
        return postAs(ADMIN, path, body);
    }

    /** Posts twice with a new idempotency key, and records the response to the retry. */
    JsonNode postAs(String account, String path, String body) throws Exception {
        String key = "key-" + (retries.size() + 1);
        var headers = Map.of("Idempotency-Key", key, "Prefer", "wait=60");
        JsonNode result = requireSuccess(send(account, "POST", path, headers, body));
        var retried = send(account, "POST", path, headers, body);
        retries.addObject()
                .put("account", account)
                .put("path", path)
                .put("idempotencyKey", key)
                .put("request", body)
                .put("status", retried.statusCode())
                .set("body", requireSuccess(retried));
        return result;
    }

    HttpResponse<byte[]> send(String account, String method, String path, Map<String, String> headers, String body)
            throws Exception {
        String credentials = account + ":" + ReleasedServer.PASSWORD;
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .method(method, body.isEmpty() ? BodyPublishers.noBody() : BodyPublishers.ofString(body))
                .header("Authorization", "Basic " + Base64.getEncoder().encodeToString(credentials.getBytes(UTF_8)))
                .header("Content-Type", "application/json");
        headers.forEach(request::setHeader);
        return http.send(request.build(), BodyHandlers.ofByteArray());
    }

    JsonNode requireSuccess(HttpResponse<byte[]> response) throws IOException {
        if (response.statusCode() >= 300) {
            throw new IllegalStateException(
                    response.request() + " got " + response.statusCode() + ": " + new String(response.body(), UTF_8));
        }
        return JSON.readTree(response.body());
    }

    /** Issues a term with BUILDING cover: a limit of 100,000, a deductible of 1,000 and a premium of 3,650. */
    void issuePolicy(String number, String currency, String effectiveDate, String expirationDate) throws Exception {
        String email = number.replaceAll("[^A-Za-z0-9-]", "").toLowerCase() + "@example.org";
        postAs("underwriter", "/api/policies", """
                {"policyNumber": "%s", "product": "HOME", "currency": "%s", "premium": "3650",
                 "holder": {"name": "Anna Müller", "email": "%s"}, "effectiveDate": "%s", "expirationDate": "%s",
                 "coverages": [{"code": "BUILDING", "limit": "100000", "deductible": "1000"}]}
                """.formatted(number, currency, email, effectiveDate, expirationDate));
    }

    void issuePolicy(String number, String currency) throws Exception {
        issuePolicy(number, currency, "2025-01-01", "2026-01-01");
    }

    void changePolicy(String number, String collection, String effectiveDate) throws Exception {
        post(getPolicyPath(number) + "/" + collection, "{\"effectiveDate\": \"%s\"}".formatted(effectiveDate));
    }

    void renewPolicy(String number) throws Exception {
        post(getPolicyPath(number) + "/renewals", "{\"premium\": \"3650\"}");
    }

    static String formatClaim(String reference, String policyNumber, String lossDate, int amount) {
        return """
                {"reference": "%s", "policyNumber": "%s", "lossDate": "%s", "noticeDate": "%3$s", "cause": "WATER",
                 "losses": [{"coverage": "BUILDING", "amount": "%d"}]}
                """.formatted(reference, policyNumber, lossDate, amount);
    }

    /** Returns the claim's path. */
    String submitClaim(String reference, String policyNumber, String lossDate, int amount) throws Exception {
        return submitClaim(formatClaim(reference, policyNumber, lossDate, amount));
    }

    String submitClaim(String body) throws Exception {
        return "/api/claims/"
                + postAs("adjuster", "/api/claims", body).required("claimNumber").asText();
    }

    /** Posts an indemnity entry on BUILDING, and returns the entry's path. */
    String postEntry(String claimPath, String type, int amount, String date) throws Exception {
        String body = """
                {"type": "%s", "coverage": "BUILDING", "amount": "%d", "date": "%s"}""".formatted(type, amount, date);
        return claimPath + "/transactions/"
                + postAs("adjuster", claimPath + "/transactions", body).required("id").asText();
    }

    void importFile(String kind, String csv) throws Exception {
        JsonNode result = requireSuccess(send(ADMIN, "POST", "/api/imports/" + kind, Map.of("Prefer", "wait=60"), csv));
        if (result.required("created").asInt() == 0) {
            throw new IllegalStateException("The import created nothing: " + result);
        }
        addPath("/api/imports/runs/" + result.required("id").asText());
    }

    /** Adds a path that no list leads to, for {@link #recordResponses}. */
    void addPath(String path) {
        additionalPaths.add(path);
    }

    /** Records a value that the upgrade test needs, such as the path of the pending submission. */
    void recordValue(String name, String value) {
        recording.put(name, value);
    }

    /**
     * Every request is independent of the current date. The policy list is read from {@code policyCursor}, because its
     * first page has the unreadable policy.
     */
    void recordResponses(String policyCursor) throws Exception {
        recordPolicies(policyCursor);
        recordClaims();
        recordReports();
        for (String list : List.of("subscribers", "dead-letters/groups")) {
            recordRead(ADMIN, "/api/ops/" + list);
        }
        for (String status : List.of("WAITING", "REPLAYED", "DISCARDED")) {
            recordRead(ADMIN, "/api/ops/dead-letters?status=" + status);
        }
        for (String status : List.of("PENDING", "SENT", "HELD", "FAILED", "NO_ADDRESS", "DISCARDED")) {
            recordRead(ADMIN, "/api/ops/mail?limit=1000&status=" + status);
        }
        for (String path : additionalPaths) {
            recordRead(ADMIN, path);
        }
    }

    void writeRecording(Path file) throws IOException {
        JSON.writerWithDefaultPrettyPrinter().writeValue(file.toFile(), recording);
    }

    private void recordPolicies(String policyCursor) throws Exception {
        recordRead(ADMIN, "/api/policies?q=wr%C3%B3bel");
        for (JsonNode policy : recordItems("/api/policies?after=" + policyCursor)) {
            String path = getPolicyPath(policy.required("policyNumber").asText());
            var dates = new TreeSet<>(List.of("2025-06-15", "2026-06-15"));
            recordItems(path + "/history").forEach(change -> dates.add(change.required("effectiveDate").asText()));
            for (String date : dates) {
                recordRead(ADMIN, path + "?asOf=" + date);
            }
            recordRead(ADMIN, path + "/notifications");
            for (JsonNode document : recordItems(path + "/documents")) {
                recordRead(ADMIN, "/api/documents/" + document.required("id").asText());
            }
        }
    }

    private void recordClaims() throws Exception {
        ObjectNode claimNumbers = recording.putObject("claimNumbers");
        for (JsonNode claim : recordItems("/api/claims")) {
            String number = claim.required("claimNumber").asText();
            String path = "/api/claims/" + number;
            claimNumbers.put(claim.path("reference").asText(number), number);
            recordRead(claim.required("submittedBy").asText(), path);
            for (String list : List.of("history", "transactions", "notes")) {
                recordRead(ADMIN, path + "/" + list);
            }
            for (JsonNode attachment : recordItems(path + "/attachments")) {
                recordRead(ADMIN, path + "/attachments/" + attachment.required("id").asText());
            }
        }
        for (String filter : List.of("policyNumber=HOME-1", "assignee=adjuster", "q=burst", "reference=EVERY-ENTRY")) {
            recordRead(ADMIN, "/api/claims?" + filter);
        }
    }

    /** Each report is recorded with and without a {@code knownAt} that precedes any upgrade. */
    private void recordReports() throws Exception {
        String knownAt = get("/api/reports/summary").required("knownAt").asText();
        recordValue("knownAt", knownAt);
        var reports = new ArrayList<>(List.of(
                "summary?asOf=2025-12-31",
                "summary?asOf=2026-12-31",
                "loss-ratio?asOf=2025-04-30",
                "loss-ratio?asOf=2026-12-31",
                "triangle?measure=paid&asOf=2026-12-31",
                "triangle?measure=incurred&asOf=2026-12-31"));
        for (String month : List.of("2025-06", "2025-10", "2025-11", "2025-12", "2026-01")) {
            reports.add("bordereau?month=" + month);
        }
        for (String report : reports) {
            recordRead(ADMIN, "/api/reports/" + report);
            recordRead(ADMIN, "/api/reports/" + report + "&knownAt=" + knownAt);
        }
    }

    private List<JsonNode> recordItems(String path) throws Exception {
        return recordRead(ADMIN, path).required("body").required("items").valueStream().toList();
    }

    /** Records a JSON body whole, and any other body as its SHA-256 digest. */
    private JsonNode recordRead(String account, String path) throws Exception {
        var response = send(account, "GET", path, Map.of(), "");
        if (response.statusCode() >= 500) {
            requireSuccess(response);
        }
        ObjectNode read =
                reads.addObject().put("account", account).put("path", path).put("status", response.statusCode());
        if (response.headers().firstValue("Content-Type").orElseThrow().contains("json")) {
            return read.set("body", JSON.readTree(response.body()));
        }
        byte[] digest = MessageDigest.getInstance("SHA-256").digest(response.body());
        return read.put("sha256", HexFormat.of().formatHex(digest));
    }
}
