package org.novaris.files;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** Isolates one test's imports on a shared server by replacing {@code #} with a unique prefix. */
final class ImportFixture {
    static final String POLICIES =
            "policyNumber,product,currency,holderName,holderEmail,effectiveDate,expirationDate,premium,coverage,limit,deductible\n";
    static final String CLAIMS = "reference,policyNumber,lossDate,coverage,amount\n";
    static final String ENTRIES = "reference,date,type,coverage,amount\n";

    final Server server;
    final ApiClient admin;
    private final String prefix = "b" + UUID.randomUUID().toString().substring(0, 8);

    ImportFixture(Server server) {
        this.server = server;
        admin = server.createClient(User.ADMIN);
    }

    String applyPrefix(String text) {
        return text.replace("#", prefix);
    }

    ApiResponse sendFile(ApiClient api, String kindAndQuery, String file) {
        return api.send("POST", "/api/imports/" + kindAndQuery, BodyPublishers.ofString(applyPrefix(file)));
    }

    ApiResponse importFile(String kindAndQuery, String file) {
        return sendFile(server.createClient(User.SUPERVISOR).withHeader("Prefer", "wait=60"), kindAndQuery, file)
                .expectStatus(200);
    }

    /** Imports policy {@code #P} for 2024 and 2025: premium 1,000 a year, limit 100,000, deductible 1,000. */
    ImportFixture importPolicy(String currency) {
        importFile("policies", POLICIES + """
                #P,HOME,%1$s,Anna,#@example.org,2024-01-01,2025-01-01,1000.00,BUILDING,100000.00,1000.00
                #P,HOME,%1$s,Anna,#@example.org,2025-01-01,2026-01-01,1000.00,BUILDING,100000.00,1000.00
                """.formatted(currency));
        return this;
    }

    JsonNode findClaim(String reference) {
        return admin.get(applyPrefix("/api/claims?reference=" + reference))
                .expectStatus(200)
                .getItems()
                .get(0);
    }

    String getClaimPath(String reference) {
        return "/api/claims/" + findClaim(reference).get("claimNumber").asString();
    }

    /** Returns the counts {@code rows}, {@code created}, {@code unchanged} and {@code rejected}. */
    static String formatCounts(ApiResponse result) {
        return joinFields(result.getJson(), "rows", "created", "unchanged", "rejected");
    }

    static List<String> listProblems(ApiResponse result) {
        return result.getJson()
                .get("problems")
                .valueStream()
                .map(problem -> joinFields(problem, "row", "message"))
                .toList();
    }

    static String joinFields(JsonNode node, String... paths) {
        return Arrays.stream(paths).map(path -> node.at("/" + path).asString()).collect(Collectors.joining(" "));
    }
}
