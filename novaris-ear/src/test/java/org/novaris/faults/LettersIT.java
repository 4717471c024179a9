package org.novaris.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.faults.RequestBodies.createUniqueId;
import static org.novaris.harness.Samples.getHolderEmail;

import jakarta.jms.JMSException;
import jakarta.jms.MessageConsumer;
import jakarta.jms.Session;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.novaris.api.PolicyNumber;
import org.novaris.api.event.Notification;
import org.novaris.client.NovarisClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.JmsClient;
import org.novaris.harness.Samples;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** Each letter goes to the person whom it concerns, at their current address, and is true when it is sent. */
class LettersIT {
    static final String TOPIC = "topic://VirtualTopic.novaris.policyEvents";
    static final String REJECTION = "550 5.1.1 No such user";

    final FaultTestFixture fixture = FaultTestFixture.getShared();
    final String number = createUniqueId("letters");
    final String address = getHolderEmail(number);
    final String policyPath = "/api/policies/" + number;

    @Test
    void resendsToCorrectedAddress() throws Exception {
        String mistyped = "typo-" + address;
        postChange("/api/policies", Samples.createPolicyJson(number, "Anna Müller", mistyped));
        waitForMail("policy.issued", "SENT");
        changeAddress(address);
        waitForMail("policy.endorsed", "SENT");

        var client = new NovarisClient(fixture.server().getUrl(), User.UNDERWRITER.getAccount(), User.PASSWORD);
        Notification first =
                client.listNotifications(new PolicyNumber(number), null).items().getFirst();
        assertThat(client.resendNotification(first.eventId()).recipient()).isEqualTo(address);

        waitForMail("policy.issued", "SENT");
        assertThat(fixture.smtp().getMessagesTo(mistyped)).hasSize(1);
        assertThat(fixture.smtp().getMessagesTo(address)).hasSize(2);
        assertThat(ConsistencyCheck.readAttachment(
                        fixture.smtp().getMessagesTo(address).getLast()))
                .isEqualTo(ConsistencyCheck.readAttachment(
                        fixture.smtp().getMessagesTo(mistyped).getFirst()));
    }

    @Test
    void releasesAndRetriesToCorrectedAddress() throws Exception {
        String mistyped = "typo-" + address;
        fixture.smtp().setReplies(mistyped, REJECTION, "450 Later", "450 Later", "450 Later", "450 Later", "450 Later");
        postChange("/api/policies", Samples.createPolicyJson(number, "Anna Müller", mistyped));
        JsonNode failed = waitForMail("policy.issued", "FAILED");
        submitClaim();
        waitForMail("claim.registered", "PENDING");

        changeAddress(address);
        releaseMail(failed);

        assertThat(waitForMail("policy.issued", "SENT").path("recipient").asString())
                .isEqualTo(address);
        assertThat(waitForMail("claim.registered", "SENT").path("recipient").asString())
                .isEqualTo(address);
        assertThat(fixture.smtp().getMessagesTo(mistyped)).isEmpty();
    }

    @Test
    void sendsMailWithoutAddressOnceThereIsOne() {
        postChange("/api/policies", Samples.createPolicyJson(number).replaceFirst(", \"email\": \"[^\"]*\"", ""));
        JsonNode mail = waitForMail("policy.issued", "NO_ADDRESS");
        assertThat(resendMail(mail).expectStatus(409).getTextAt("/detail"))
                .contains("no holder with an e-mail address");

        changeAddress(address);

        assertThat(resendMail(mail).expectStatus(200).getTextAt("/recipient")).isEqualTo(address);
        waitForMail("policy.issued", "SENT");
    }

    @Test
    void writesToHolderOfTermOfLoss() {
        issuePolicy();
        String moved = "moved-" + address;
        assertThat(issueTerm(2026, "Anna Müller", moved).getJson().path("notices"))
                .isEmpty();
        assertThat(issueTerm(2027, "Bo Buyer", "buyer-" + address).getTextAt("/notices/0"))
                .contains("Anna Müller, who still gets the mail", "Bo Buyer");

        submitClaim();
        postChange(policyPath + "/endorsements", RequestBodies.ENDORSEMENT);

        for (String type : List.of("claim.registered", "policy.endorsed")) {
            JsonNode mail = waitForMail(type, "SENT");
            assertThat(mail.path("recipient").asString()).isEqualTo(moved);
            assertThat(mail.path("text").asString()).startsWith("Dear Anna Müller,");
        }
    }

    @Test
    void sendsEarlierLossAndChangeToPreviousHolderAfterEndorsementNamesAnother() throws Exception {
        JsonNode issued = issuePolicy();
        String buyer = "buyer-" + address;
        postChange(
                policyPath + "/endorsements",
                "{\"effectiveDate\": \"2025-12-01\", \"holder\": {\"name\": \"Bo Buyer\", \"email\": \"%s\"}}"
                        .formatted(buyer));

        submitClaim();
        resendMail(issued).expectStatus(200);

        for (String type : List.of("claim.registered", "policy.issued")) {
            assertThat(waitForMail(type, "SENT").path("recipient").asString()).isEqualTo(address);
        }
        waitForMail("policy.endorsed", "SENT");
        assertThat(fixture.smtp().getMessagesTo(buyer)).hasSize(1);
    }

    @Test
    void reportsVoidToRecipientOfPaymentLetterAfterClaimMovesToAnotherPolicy() {
        issuePolicy();
        String otherNumber = createUniqueId("other");
        postChange("/api/policies", Samples.createPolicyJson(otherNumber, "Bo Other", "other-" + address));
        String claim = submitClaim();
        String payment = bookPayment(claim);
        waitForMail("claim.paid", "SENT");
        postChange(claim + "/amendments", "{\"policyNumber\": \"%s\", \"reason\": \"Typo\"}".formatted(otherNumber));

        postChange(payment + "/void", "{\"reason\": \"Wrong policy\"}");

        JsonNode mail = waitForMail("claim.voided", "SENT");
        assertThat(mail.path("recipient").asString()).isEqualTo(address);
        assertThat(mail.path("text").asString()).startsWith("Dear Anna Müller,");
    }

    @Test
    void reportsVoidToRecipientOfPaymentLetterAfterLossDateMovesToAnotherHolder() {
        issuePolicy();
        postChange(
                policyPath + "/endorsements",
                "{\"effectiveDate\": \"2025-12-01\", \"holder\": {\"name\": \"Bo Buyer\", \"email\": \"buyer-%s\"}}"
                        .formatted(address));
        String claim = submitClaim();
        String payment = bookPayment(claim);
        waitForMail("claim.paid", "SENT");
        postChange(claim + "/amendments", "{\"lossDate\": \"2025-12-10\", \"reason\": \"Typo\"}");

        postChange(payment + "/void", "{\"reason\": \"Wrong holder\"}");

        assertThat(waitForMail("claim.voided", "SENT").path("recipient").asString())
                .isEqualTo(address);
    }

    @Test
    void acknowledgesClaimOnceWhenItsPolicyIsIssuedLater() throws Exception {
        String claim = submitClaim();
        waitForMail("claim.registered", "NO_ADDRESS");

        issuePolicy();

        assertThat(waitForMail("claim.matched", "SENT").path("text").asString())
                .contains("Dear Anna Müller,", number, claim.replace("/api/claims/", ""));
        waitForMail("claim.registered", "WITHDRAWN");
        assertThat(fixture.smtp().getMessagesTo(address)).hasSize(2);
    }

    @Test
    void acknowledgesClaimWhenItsPolicyNumberIsCorrected() throws Exception {
        issuePolicy();
        fixture.pauseSubscribers("notifications");
        try {
            String claim = "/api/claims/"
                    + postChange(
                                    "/api/claims",
                                    Samples.createClaimJson(createUniqueId("typo"), createUniqueId("claim")))
                            .getTextAt("/claimNumber");
            postChange(claim + "/amendments", "{\"policyNumber\": \"%s\", \"reason\": \"Typo\"}".formatted(number));
            fixture.resumeSubscribers("notifications");
            waitUntilHandled();

            assertThat(fixture.listAll(claim + "/history"))
                    .map(item -> item.at("/notification/status").asString(""))
                    .containsOnlyOnce("SENT");
            assertThat(fixture.smtp().getMessagesTo(address)).hasSize(2);
        } finally {
            fixture.resumeSubscribers("notifications");
        }
    }

    @Test
    void writesAgainWhenAnnouncedPaymentIsVoided() {
        issuePolicy();
        String claim = submitClaim();
        String payment = bookPayment(claim);
        JsonNode paid = waitForMail("claim.paid", "SENT");

        postChange(payment + "/void", "{\"reason\": \"Internal reason\"}");

        assertThat(waitForMail("claim.voided", "SENT").path("text").asString())
                .contains("We have cancelled the payment of 100.00 EUR")
                .doesNotContain("Internal reason");
        assertThat(resendMail(paid).expectStatus(409).getTextAt("/detail")).contains("has since been voided");
    }

    @Test
    void withdrawsUnsentLetterWhenItsPaymentIsVoided() {
        issuePolicy();
        String claim = submitClaim();
        waitForMail("claim.registered", "SENT");
        fixture.smtp().setReplies(address, REJECTION);
        String payment = bookPayment(claim);
        waitForMail("claim.paid", "FAILED");

        postChange(payment + "/void", "{\"reason\": \"Wrong claim\"}");
        waitForMail("claim.paid", "WITHDRAWN");
        fixture.pauseSubscribers("notifications");
        try {
            postChange(bookPayment(claim) + "/void", "{\"reason\": \"Wrong again\"}");
        } finally {
            fixture.resumeSubscribers("notifications");
        }
        waitUntilHandled();

        assertThat(fixture.listField(policyPath + "/notifications", "status"))
                .containsExactly("SENT", "SENT", "WITHDRAWN", "WITHDRAWN");
    }

    @Test
    void statesWhatWasPaidInClosureLetter() {
        issuePolicy();
        String claim = submitClaim();
        postChange(claim + "/closure", "{\"closure\": \"SETTLED\", \"reason\": \"Done\"}");
        assertThat(waitForMail("claim.closed", "SENT").path("text").asString())
                .contains("We have made no payment")
                .doesNotContain("settled");

        postChange(claim + "/reopening", "{\"reason\": \"An invoice\"}");
        bookPayment(claim);
        postChange(claim + "/closure", "{\"closure\": \"DENIED\", \"reason\": \"The rest is wear\"}");
        waitUntilHandled();

        assertThat(waitForMail("claim.closed", "SENT").path("text").asString())
                .contains("cannot make any further payment", "We have paid 100.00 EUR")
                .doesNotContain("cannot pay it");
    }

    @Test
    void withdrawsReleasedMailThatLaterChangesReversed() throws Exception {
        issuePolicy();
        String claim = submitClaim();
        waitForMail("claim.registered", "SENT");
        fixture.smtp().setReplies(address, REJECTION, REJECTION);
        postChange(claim + "/closure", "{\"closure\": \"DENIED\", \"reason\": \"Wear\"}");
        postChange(policyPath + "/cancellations", "{\"effectiveDate\": \"2025-09-01\"}");
        List<JsonNode> failed =
                List.of(waitForMail("claim.closed", "FAILED"), waitForMail("policy.cancelled", "FAILED"));

        postChange(claim + "/reopening", "{\"reason\": \"New evidence\"}");
        postChange(policyPath + "/reinstatements", "{\"effectiveDate\": \"2025-09-01\"}");
        failed.forEach(this::releaseMail);

        assertThat(waitForMail("claim.closed", "WITHDRAWN").path("error").asString())
                .contains("reopened");
        assertThat(waitForMail("policy.cancelled", "WITHDRAWN").path("error").asString())
                .contains("reinstated");
        waitForMail("policy.reinstated", "SENT");
        assertThat(fixture.smtp().getMessagesTo(address)).hasSize(3);
    }

    @Test
    void keepsMailPendingUntilBrokenTemplateIsFixed() throws Exception {
        issuePolicy();
        Path template = fixture.server().getDataDirectory().resolve("templates/policy.endorsed.txt");
        String original = Files.readString(template);
        Files.writeString(template, "Subject\n\nDear customer,\n{{#unclosed}}");
        try {
            postChange(policyPath + "/endorsements", RequestBodies.ENDORSEMENT);
            String expectedError = "templates/policy.endorsed.txt, line 4: ";
            assertThat(waitForMail("policy.endorsed", "PENDING").path("error").asString())
                    .startsWith(expectedError);
            await().until(() -> fixture.server().readLog().contains(expectedError));
            submitClaim();
            waitForMail("claim.registered", "SENT");
        } finally {
            Files.writeString(template, original);
        }

        assertThat(waitForMail("policy.endorsed", "SENT").path("text").asString())
                .contains("We have changed policy");
        assertThat(fixture.listAll("/api/ops/dead-letters")).isEmpty();
    }

    /** The events reach the subscriber as they would under a selector that matches every type. */
    @Test
    void appliesAddedTemplateOnlyToLaterEvents() throws Exception {
        issuePolicy();
        String claim = submitClaim();
        Path template = fixture.server().getDataDirectory().resolve("templates/claim.noted.txt");
        try (var operator = new JmsClient(fixture.server().getBrokerUrl(), User.OPERATOR)) {
            MessageConsumer notes = subscribeTo(operator, "claim.noted");
            postChange(claim + "/notes", "{\"text\": \"old\"}");
            waitUntilHandled();
            Files.writeString(template, "A note\n\n{{note}}");
            postChange(claim + "/notes", "{\"text\": \"new\"}");
            for (String event : JmsClient.receiveTexts(notes, 2)) {
                operator.sendMessage(
                        JmsClient.createDestination("novaris.events.notifications"),
                        operator.createTextMessage(event, "origin", "api"));
            }
            waitUntilHandled();

            assertThat(fixture.listAll(policyPath + "/notifications"))
                    .filteredOn(mail -> mail.path("type").asString().equals("claim.noted"))
                    .map(mail -> mail.path("text").asString())
                    .containsExactly("new\n");
        } finally {
            Files.deleteIfExists(template);
        }
    }

    @Test
    void replaySkipsEventWhoseDeadLetterWasDiscarded() throws Exception {
        issuePolicy();
        Instant since = Instant.now();
        fixture.pauseSubscribers("notifications");
        try (var operator = new JmsClient(
                fixture.server().getBrokerUrl() + "?jms.redeliveryPolicy.maximumRedeliveries=0", User.OPERATOR)) {
            postChange(policyPath + "/endorsements", RequestBodies.ENDORSEMENT);
            try (var failing = operator.getConnection().createSession(Session.SESSION_TRANSACTED)) {
                assertThat(JmsClient.receiveMessage(failing.createConsumer(
                                        JmsClient.createDestination("novaris.events.notifications")))
                                .getText())
                        .contains(number);
                failing.rollback();
            }
            discardDeadLetters(1);
        } finally {
            fixture.resumeSubscribers("notifications");
        }

        fixture.createAdminClient()
                .post("/api/ops/replays", "{\"since\": \"%s\"}", since)
                .expectStatus(200);
        waitUntilHandled();

        assertThat(fixture.listField(policyPath + "/notifications", "type")).containsExactly("policy.issued");
    }

    @Test
    void rejectsEventsThatDatabaseDoesNotHold() throws Exception {
        try (var operator = new JmsClient(fixture.server().getBrokerUrl(), User.OPERATOR)) {
            MessageConsumer issues = subscribeTo(operator, "policy.issued");
            String eventId = issuePolicy().path("eventId").asString();
            String altered = JmsClient.receiveMessage(issues).getText().replace(address, "other-" + address);
            publishEvent(operator, altered.replace(eventId, "1234567890123456"));
            assertThat(discardDeadLetters(3))
                    .allSatisfy(letter ->
                            assertThat(letter.path("cause").asString()).contains("holds no event"))
                    .map(letter -> letter.path("source").asString())
                    .containsExactlyInAnyOrder("documents", "notifications", "reassessment");

            // The document of this id exists, so its subscriber has nothing to do.
            publishEvent(operator, altered);
            discardDeadLetters(2);
        }

        assertThat(fixture.smtp().getMessagesTo("other-" + address)).isEmpty();
        assertThat(fixture.smtp().getMessagesTo(address)).hasSize(1);
        fixture.createAdminClient().get("/api/documents/1234567890123456").expectStatus(404);
    }

    private static void publishEvent(JmsClient operator, String json) throws JMSException {
        operator.sendMessage(
                JmsClient.createDestination(TOPIC),
                operator.createTextMessage(json, "origin", "api", "eventType", "policy.issued"));
    }

    /** Receives the events that have {@code type} and this policy's number. */
    private MessageConsumer subscribeTo(JmsClient operator, String type) throws JMSException {
        return operator.getSession()
                .createConsumer(
                        JmsClient.createDestination(TOPIC),
                        "policyNumber = '%s' AND eventType = '%s'".formatted(number, type));
    }

    private List<JsonNode> discardDeadLetters(int expectedCount) {
        List<JsonNode> letters =
                await().until(() -> fixture.listAll("/api/ops/dead-letters"), found -> found.size() == expectedCount);
        fixture.createAdminClient()
                .post(
                        "/api/ops/dead-letters/discard",
                        "{\"ids\": %s}",
                        letters.stream().map(letter -> letter.path("id")).toList())
                .expectStatus(200);
        return letters;
    }

    /** Waits until every event is published and handled, and none of this policy's mail is pending. */
    private void waitUntilHandled() {
        await().until(() -> fixture.createAdminClient()
                .get("/metrics")
                .getText()
                .matches("(?s).*\nnovaris_events_unpublished 0(\\.0)?\n.*"));
        await().until(() -> fixture.createAdminClient().get("/api/ops/destinations").getItems().stream()
                .filter(queue -> queue.path("name").asString().equals("novaris.events.notifications"))
                .allMatch(queue -> queue.path("pending").asInt() == 0));
        await().until(() ->
                !fixture.listField(policyPath + "/notifications", "status").contains("PENDING"));
    }

    private JsonNode issuePolicy() {
        postChange("/api/policies", Samples.createPolicyJson(number));
        return waitForMail("policy.issued", "SENT");
    }

    private ApiResponse issueTerm(int year, String name, String email) {
        return postChange(
                "/api/policies",
                Samples.createPolicyJson(number, name, email)
                        .replace("\"expirationDate\": \"2026", "\"expirationDate\": \"" + (year + 1))
                        .replace("\"effectiveDate\": \"2025", "\"effectiveDate\": \"" + year));
    }

    private void changeAddress(String email) {
        postChange(
                policyPath + "/endorsements",
                "{\"effectiveDate\": \"2025-01-01\", \"holder\": {\"email\": \"%s\"}}".formatted(email));
    }

    /** Returns the claim's path. */
    private String submitClaim() {
        return "/api/claims/"
                + postChange("/api/claims", Samples.createClaimJson(number, createUniqueId("claim")))
                        .getTextAt("/claimNumber");
    }

    /** Returns the payment's path. */
    private String bookPayment(String claimPath) {
        return claimPath + "/transactions/"
                + postChange(claimPath + "/transactions", RequestBodies.PAYMENT).getTextAt("/id");
    }

    private ApiResponse postChange(String path, String json) {
        return fixture.createAdminClient()
                .withNewIdempotencyKey()
                .post(path, json)
                .expectStatus(201);
    }

    private ApiResponse resendMail(JsonNode mail) {
        return fixture.createAdminClient()
                .post("/api/notifications/" + mail.path("eventId").asString() + "/resend", "");
    }

    private void releaseMail(JsonNode mail) {
        assertThat(fixture.createAdminClient()
                        .post("/api/ops/mail/release", "{\"eventIds\": [%s]}", mail.path("eventId"))
                        .getTextAt("/count"))
                .isEqualTo("1");
    }

    /** Waits until this policy's newest e-mail of {@code type} has {@code status}. */
    private JsonNode waitForMail(String type, String status) {
        return await(type + " mail that is " + status)
                .until(
                        () -> fixture.createAdminClient().get("/api/ops/mail?limit=100").getItems().stream()
                                .filter(mail ->
                                        mail.path("policyNumber").asString().equals(number)
                                                && mail.path("type").asString().equals(type))
                                .findFirst(),
                        mail -> mail.filter(
                                        found -> found.path("status").asString().equals(status))
                                .isPresent())
                .orElseThrow();
    }
}
