package org.novaris.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.novaris.api.ClaimNumber;
import org.novaris.harness.ApiClient;
import org.novaris.harness.Postgres;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** A backup of a running server, restored on a new machine after the first one was lost. */
class BackupIT {
    private static final String POLICY_WITHOUT_NUMBER =
            Samples.createPolicyJson("X").replace("\"policyNumber\": \"X\", ", "");

    @TempDir
    Path directory;

    @Test
    void restoresBackupOfRunningServerAndSkipsAssignedNumbers() throws IOException {
        String backup = directory.resolve("nightly backup.zip").toString();
        try (var lost = new Server().start();
                var restored = new Server()) {
            ApiClient admin = lost.createClient(User.ADMIN);
            admin.post("/api/ops/subscribers/notifications/pause", "").expectStatus(204);
            String policyNumber = Samples.issuePolicy(admin);
            String firstClaim = submitClaim(admin, policyNumber, "before");
            String claimJson = admin.get("/api/claims/" + firstClaim).getText();
            try (var load = new MixedLoad(List.of(admin))) {
                load.awaitProgress("start");
                lost.runCommand("backup", backup).expectSuccess();
            }
            lost.runCommand("backup", backup).expectFailure("needs a new file");
            lost.runCommand("restore", backup).expectFailure("Stop the server first");
            String lostClaim = submitClaim(admin, policyNumber, "lost");
            String lostPolicy = admin.post("/api/policies", POLICY_WITHOUT_NUMBER)
                    .expectStatus(201)
                    .getTextAt("/policyNumber");
            lost.kill();

            Files.delete(restored.getDataDirectory().resolve("accounts.xml"));
            restored.runCommand("restore", truncateFile(backup)).expectFailure("nothing was changed");
            restored.runCommand("restore", backup).expectSuccess();
            if (Postgres.isConfigured()) {
                restored.runCommand("restore", backup).expectFailure("already has tables");
            }
            admin = restored.start().createClient(User.ADMIN);

            assertThat(admin.get("/api/claims/" + firstClaim).getText()).isEqualTo(claimJson);
            admin.get("/api/claims/" + lostClaim).expectStatus(404);
            assertThat(admin.post("/api/policies", POLICY_WITHOUT_NUMBER)
                            .expectStatus(201)
                            .getTextAt("/policyNumber"))
                    .isGreaterThan(lostPolicy);
            String nextClaim = submitClaim(admin, policyNumber, "after");
            assertThat(ClaimNumber.valueOf(nextClaim).id())
                    .isGreaterThan(ClaimNumber.valueOf(lostClaim).id());
            assertListsCrossTheGap(admin, nextClaim, firstClaim);
            assertHomePageRenders(restored);

            admin.post("/api/ops/subscribers/notifications/resume", "").expectStatus(204);
            await().until(() -> restored.getSmtpServer()
                            .getMessagesTo(Samples.getHolderEmail(policyNumber))
                            .size()
                    == 3);
        }
    }

    private static void assertListsCrossTheGap(ApiClient admin, String newestClaim, String oldestClaim) {
        for (String filter : List.of("", "&status=OPEN", "&overdue=false")) {
            assertThat(admin.get("/api/claims?limit=1000" + filter).getItems())
                    .extracting(claim -> claim.required("claimNumber").asString())
                    .startsWith(newestClaim)
                    .endsWith(oldestClaim);
        }
        assertThat(admin.get("/api/claims?limit=2").getItems()).hasSize(2);
        assertThat(admin.get("/api/claims?q=after").getTextAt("/items/0/claimNumber"))
                .isEqualTo(newestClaim);
    }

    /** Its chart of claims a day bisects the claim ids. */
    private static void assertHomePageRenders(Server server) {
        server.signInToConsole(User.ADMIN.getAccount(), User.PASSWORD).get("/").expectStatus(200);
    }

    private static String submitClaim(ApiClient api, String policyNumber, String reference) {
        return api.withHeader("Prefer", "wait=60")
                .post("/api/claims", Samples.createClaimJson(policyNumber, reference))
                .expectStatus(201)
                .getTextAt("/claimNumber");
    }

    private String truncateFile(String backup) throws IOException {
        byte[] content = Files.readAllBytes(Path.of(backup));
        return Files.write(directory.resolve("truncated.zip"), Arrays.copyOf(content, content.length / 2))
                .toString();
    }
}
