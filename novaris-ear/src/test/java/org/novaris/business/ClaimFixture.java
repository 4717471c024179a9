package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.YearMonth;
import java.util.List;
import org.novaris.api.ClaimNumber;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** A registered claim. Requests use the adjuster's account unless a method takes a {@link User}. */
record ClaimFixture(Server server, String number) {
    String getPath() {
        return "/api/claims/" + number;
    }

    ApiResponse readClaim() {
        return server.createClient(User.ADJUSTER).get(getPath()).expectStatus(200);
    }

    List<JsonNode> listItems(String subresource) {
        return server.createClient(User.ADJUSTER)
                .get(getPath() + "/" + subresource)
                .getItems();
    }

    String getPayable() {
        return readClaim().getTextAt("/assessment/payable");
    }

    List<String> getFlags() {
        return readClaim()
                .getJson()
                .path("flags")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }

    ApiResponse postStep(String subresource, String json) {
        return postStep(User.ADJUSTER, subresource, json);
    }

    ApiResponse postStep(User user, String subresource, String json) {
        return server.createClient(user).withNewIdempotencyKey().post(getPath() + "/" + subresource, json);
    }

    ApiResponse postTransaction(User user, String type, String kind, Object amount) {
        return postStep(user, "transactions", createEntryJson(type, kind, amount));
    }

    ApiResponse postPayment(User user, Object amount) {
        return postTransaction(user, "PAYMENT", "INDEMNITY", amount);
    }

    /** Posts an indemnity entry with a date, and expects 201. */
    ApiResponse postEntry(String type, int amount, String date) {
        return postStep(
                        "transactions",
                        createEntryJson(type, "INDEMNITY", amount).replace("}", ", \"date\": \"" + date + "\"}"))
                .expectStatus(201);
    }

    ApiResponse closeAs(String closure) {
        return postStep("closure", "{\"closure\": \"" + closure + "\"}");
    }

    ApiResponse reopenClaim() {
        return postStep("reopening", "{\"reason\": \"A late invoice\"}").expectStatus(201);
    }

    /** Returns paid, outstanding and recovered in the bordereau of {@code month}; {@code query} has further parameters. */
    String getMonthEnd(YearMonth month, String query) {
        long previousId = ClaimNumber.parse(number).orElseThrow().id() - 1;
        JsonNode row = server.createClient(User.SUPERVISOR)
                .get("/api/reports/bordereau?limit=1&month=" + month + "&after=" + previousId + query)
                .getItems()
                .getFirst();
        assertThat(row.path("claimNumber").asString()).isEqualTo(number);
        return String.join(
                " ",
                row.path("paidCarriedForward").asString(),
                row.path("outstandingCarriedForward").asString(),
                row.path("recoveredCarriedForward").asString());
    }

    /** {@code decision} is {@code approval}, {@code rejection}, {@code withdrawal} or {@code void}. */
    ApiResponse postDecision(User user, ApiResponse entry, String decision) {
        return postStep(user, "transactions/" + entry.getTextAt("/id") + "/" + decision, "{\"reason\": \"Checked\"}");
    }

    static String createEntryJson(String type, String kind, Object amount) {
        return """
                {"type": "%s", "kind": "%s", "coverage": "BUILDING", "amount": "%s"}""".formatted(type, kind, amount);
    }
}
