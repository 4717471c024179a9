import com.fasterxml.jackson.databind.JsonNode;
import jakarta.jms.Session;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.activemq.ActiveMQConnectionFactory;

/** Stores mail, dead letters and submissions in every status, then pauses all subscribers and queues work for them. */
record MessagingStates(RecordingClient api, ReleasedServer server) {
    void storeAll() throws Exception {
        storeMail();
        storeDeadLetters();
        storeSettledSubmissions();
        Files.writeString(
                server.getDataDirectory().resolve("templates/claim.registered.txt"),
                "Edited template: claim {{claimNumber}}\n\nGrüß Gott, {{addressee.name}}.\n");
        queueMessages();
    }

    /** Waits until every event is published and every queue is empty. */
    void waitUntilIdle() throws Exception {
        waitForQueueDepths(Map.of("documents", 0, "notifications", 0, "reassessment", 0));
    }

    private void storeMail() throws Exception {
        for (String number : List.of("SENT", "FAILED", "DEFERRED")) {
            api.issuePolicy(number, "EUR");
        }
        ReleasedServer.waitUntil("each mail has had an attempt", () -> countAttemptedMail("SENT") == 1
                && countAttemptedMail("FAILED") == 1
                && countAttemptedMail("PENDING") == 1);
        String eventId = api.getItems("/api/policies/HOME-1/notifications").getLast().required("eventId").asText();
        api.postAs("operator", "/api/ops/mail/discard", "{\"eventIds\": [\"%s\"]}".formatted(eventId));
    }

    /** The waiting dead letter is an endorsement whose template was broken at the time, so a replay succeeds. */
    private void storeDeadLetters() throws Exception {
        sendPartnerMessage("not JSON");
        for (String action : List.of("replay", "discard")) {
            waitForDeadLetter();
            api.postAs("operator", "/api/ops/dead-letters/" + action, "{\"source\": \"intake\"}");
        }

        api.issuePolicy("DEAD-LETTER", "EUR");
        Path template = server.getDataDirectory().resolve("templates/policy.endorsed.txt");
        String original = Files.readString(template);
        Files.writeString(template, "Subject\n{{#unclosed}}");
        api.post("/api/policies/DEAD-LETTER/endorsements", """
                {"effectiveDate": "2025-06-01", "coverages": [{"code": "BUILDING", "limit": "120000"}]}""");
        waitForDeadLetter();
        Files.writeString(template, original);
    }

    /** One is registered. The other is rejected, and its problem is stored. */
    private void storeSettledSubmissions() throws Exception {
        api.issuePolicy("SUBMISSIONS", "EUR");
        changeSubscriber("intake", "pause");
        String registered = submitAsync("registered", "ASYNC", "SUBMISSIONS", "2025-05-01");
        String rejected = submitAsync("rejected", "HANDLED", "SUBMISSIONS", "2025-05-02");
        changeSubscriber("intake", "resume");
        for (String path : List.of(registered, rejected)) {
            ReleasedServer.waitUntil(
                    path + " has an outcome", () -> api.send("admin", "GET", path, Map.of(), "").statusCode() != 202);
            api.addPath(path);
        }
        api.recordValue("rejectedSubmission", rejected);
    }

    private void queueMessages() throws Exception {
        api.issuePolicy("QUEUED", "EUR");
        api.submitClaim("AWAITS-REASSESSMENT", "QUEUED", "2025-05-20", 8000);
        waitUntilIdle();
        ReleasedServer.waitUntil(
                "only the deferred mail is pending", () -> api.getItems("/api/ops/mail?status=PENDING").size() == 1);
        for (String subscriber : List.of("intake", "documents", "notifications", "reassessment")) {
            changeSubscriber(subscriber, "pause");
        }
        try (var connection = new ActiveMQConnectionFactory(server.getBrokerUrl())
                .createConnection("operator", ReleasedServer.PASSWORD)) {
            Session session = connection.createSession(Session.CLIENT_ACKNOWLEDGE);
            session.createConsumer(session.createQueue("Consumer.audit.VirtualTopic.novaris.policyEvents"));
        }

        api.post("/api/policies/QUEUED/endorsements", """
                {"effectiveDate": "2025-04-01", "coverages": [{"code": "BUILDING", "deductible": "500"}]}""");
        api.issuePolicy("QUEUED-NEW", "EUR");
        sendPartnerMessage(RecordingClient.formatClaim("QUEUED-BY-PARTNER", "QUEUED", "2025-06-01", 2000));
        String pending = submitAsync("pending", "QUEUED-BY-REST", "QUEUED", "2025-06-02");
        api.addPath(pending);
        api.recordValue("pendingSubmission", pending);
        waitForQueueDepths(Map.of("documents", 2, "notifications", 2, "reassessment", 1));
    }

    private long countAttemptedMail(String status) throws Exception {
        return api.getItems("/api/ops/mail?status=" + status).stream()
                .filter(mail -> mail.required("attempts").asInt() > 0)
                .count();
    }

    private void waitForDeadLetter() throws Exception {
        ReleasedServer.waitUntil(
                "one dead letter is waiting", () -> api.getItems("/api/ops/dead-letters").size() == 1);
    }

    private void waitForQueueDepths(Map<String, Integer> depthsBySubscriber) throws Exception {
        ReleasedServer.waitUntil("the queue depths are " + depthsBySubscriber, () -> {
            String metrics = new String(api.send("admin", "GET", "/metrics", Map.of(), "").body());
            List<JsonNode> destinations = api.getItems("/api/ops/destinations");
            return metrics.matches("(?s).*\nnovaris_events_unpublished 0(\\.0)?\n.*")
                    && depthsBySubscriber.entrySet().stream().allMatch(depth -> destinations.stream()
                            .anyMatch(queue -> queue.path("name").asText().equals("novaris.events." + depth.getKey())
                                    && queue.path("pending").asInt() == depth.getValue()));
        });
    }

    private void changeSubscriber(String name, String action) throws Exception {
        api.requireSuccess(api.send("operator", "POST", "/api/ops/subscribers/" + name + "/" + action, Map.of(), ""));
    }

    /** Returns the path in the 202's {@code Location}. */
    private String submitAsync(String key, String reference, String policyNumber, String lossDate) throws Exception {
        var headers = Map.of("Prefer", "respond-async", "Idempotency-Key", key);
        String claim = RecordingClient.formatClaim(reference, policyNumber, lossDate, 3000);
        var response = api.send("admin", "POST", "/api/claims", headers, claim);
        api.requireSuccess(response);
        return URI.create(response.headers().firstValue("Location").orElseThrow()).getPath();
    }

    private void sendPartnerMessage(String body) throws Exception {
        try (var connection = new ActiveMQConnectionFactory(server.getBrokerUrl())
                .createConnection("partner", ReleasedServer.PASSWORD)) {
            Session session = connection.createSession(Session.AUTO_ACKNOWLEDGE);
            var message = session.createTextMessage(body);
            message.setJMSCorrelationID("sent-before-upgrade");
            session.createProducer(session.createQueue("novaris.claims.intake")).send(message);
        }
    }
}
