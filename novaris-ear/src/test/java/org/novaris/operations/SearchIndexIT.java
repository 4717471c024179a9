package org.novaris.operations;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** The search index outlives the process, so a start must decide whether it still describes the database. */
@AnyDatabase
class SearchIndexIT {
    @Test
    void reusesIndexAfterRestartAndRebuildsItIfStaleOrCorrupt(@TempDir Path copyDirectory) throws IOException {
        try (var server = new Server().setVariable("NOVARIS_DB_URL", null).start()) {
            Path databaseFile = server.getDataDirectory().resolve("database/novaris.mv.db");
            Path searchDirectory = server.getDataDirectory().resolve("search");
            ApiClient admin = server.createClient(User.ADMIN);
            String policyNumber = Samples.issuePolicy(admin);
            String claimPath = admin.post("/api/claims", Samples.createClaimJson(policyNumber, "needle-1"))
                    .expectStatus(201)
                    .getHeader("Location");
            assertThat(listReferences(admin, "q=NEEDLE")).containsExactly("needle-1");
            server.stop();
            Path olderDatabase = Files.copy(databaseFile, copyDirectory.resolve("older.mv.db"));
            // A rebuild deletes the directory with this file.
            Path marker = Files.createFile(searchDirectory.resolve("claims/marker"));

            server.start();
            admin.post(claimPath + "/assignment", "{\"assignee\": \"adjuster\"}")
                    .expectStatus(201);
            admin.post("/api/claims", Samples.createClaimJson(policyNumber, "needle-2"))
                    .expectStatus(201);
            assertThat(listReferences(admin, "q=NEEDLE")).containsExactly("needle-2", "needle-1");
            assertThat(listReferences(admin, "assignee=adjuster")).containsExactly("needle-1");
            assertThat(server.signInToConsole(User.ADMIN.getAccount(), User.PASSWORD)
                            .get("/")
                            .getText())
                    .contains("2 claims registered in");
            assertThat(marker).exists();
            server.stop();

            Files.copy(olderDatabase, databaseFile, REPLACE_EXISTING);
            try (var commitFiles = Files.newDirectoryStream(searchDirectory.resolve("policies"), "segments_*")) {
                Files.writeString(commitFiles.iterator().next(), "This is not a Lucene commit.");
            }
            server.start();
            assertThat(listReferences(admin, "q=NEEDLE")).containsExactly("needle-1");
            assertThat(listReferences(admin, "assignee=adjuster")).isEmpty();
            assertThat(admin.get("/api/policies?q=" + policyNumber).getItems()).hasSize(1);
        }
    }

    private static List<String> listReferences(ApiClient client, String filter) {
        return client.get("/api/claims?" + filter).expectStatus(200).getItems().stream()
                .map(claim -> claim.get("reference").asString())
                .toList();
    }
}
