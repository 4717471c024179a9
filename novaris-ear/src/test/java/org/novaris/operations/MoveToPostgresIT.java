package org.novaris.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ApiClient;
import org.novaris.harness.Command;
import org.novaris.harness.DedicatedPostgres;
import org.novaris.harness.Samples;
import org.novaris.harness.Server;
import org.novaris.harness.User;

/** Tests the documented procedures for migrating to PostgreSQL and for restoring a dump. */
@AnyDatabase
class MoveToPostgresIT {
    @Test
    void copiesH2ToPostgresAndRestoresDump() {
        try (var postgres = new DedicatedPostgres();
                var server = new Server().setVariable("NOVARIS_DB_URL", null).start()) {
            ApiClient admin = server.createClient(User.ADMIN);
            String policy = Samples.issuePolicy(admin);
            String claim = "/api/claims/"
                    + admin.post("/api/claims", Samples.createClaimJson(policy, policy))
                            .expectStatus(201)
                            .getTextAt("/claimNumber");
            admin.withNewIdempotencyKey()
                    .post(
                            claim + "/transactions",
                            "{\"type\": \"PAYMENT\", \"coverage\": \"BUILDING\", \"amount\": \"1234.56\"}")
                    .expectStatus(201);
            server.getSmtpServer().awaitMessagesTo(Samples.getHolderEmail(policy), 3);
            String pdf = "/api/documents/"
                    + admin.get("/api/policies/" + policy + "/documents").getTextAt("/items/0/id");
            var paths = List.of("/api/policies/" + policy + "/history", claim, claim + "/transactions", pdf);
            var before = paths.stream()
                    .map(path -> admin.get(path).expectStatus(200).getText())
                    .toList();

            postgres.configureServer(server.stop(), "postgres")
                    .runCommand("copy-database")
                    .expectSuccess();
            Command repeatedCopy = server.runCommand("copy-database");
            assertThat(repeatedCopy.awaitExitCode()).isOne();
            assertThat(repeatedCopy.getOutput()).contains("is outdated");

            server.setVariable("NOVARIS_DB_URL", null).setVariable("NOVARIS_DB_PASSWORD", null);
            server.launch().expectFailure("belongs to the PostgreSQL database postgres", "H2", "novaris use-database");
            assertThat(server.runCommand("use-database").expectSuccess()).contains("now belongs to the H2 file");
            postgres.configureServer(server, "postgres").launch().expectFailure("belongs to the H2 file");
            server.runCommand("copy-database").expectFailure("already has tables");
            server.runCommand("use-database").expectSuccess();

            var client = Map.of(
                    "PGHOST",
                    "127.0.0.1",
                    "PGPORT",
                    "" + postgres.getPort(),
                    "PGUSER",
                    "novaris",
                    "PGPASSWORD",
                    "novaris");
            String backup = "pg_dump -Fc postgres >\"$0\" && createdb restored && pg_restore -d restored \"$0\"";
            new Command(
                            List.of(
                                    "sh",
                                    "-c",
                                    backup,
                                    server.getDataDirectory().resolve("dump").toString()),
                            client,
                            "")
                    .expectSuccess();
            postgres.configureServer(server, "restored")
                    .launch()
                    .expectFailure("database postgres", "database restored");
            server.runCommand("use-database").expectSuccess();
            server.start();

            assertThat(paths.stream()
                            .map(path -> admin.get(path).expectStatus(200).getText()))
                    .isEqualTo(before);
            server.getSmtpServer().awaitMessagesTo(Samples.getHolderEmail(Samples.issuePolicy(admin)), 1);
            admin.post("/api/claims", Samples.createClaimJson(policy, policy)).expectStatus(200);
            assertThat(server.getSmtpServer().getMessagesTo(Samples.getHolderEmail(policy)))
                    .hasSize(3);
        }
    }
}
