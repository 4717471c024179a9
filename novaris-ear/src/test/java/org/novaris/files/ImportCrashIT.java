package org.novaris.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.novaris.files.ImportFixture.CLAIMS;
import static org.novaris.files.ImportFixture.joinFields;

import java.net.URI;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ConcurrentReaders;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

@AnyDatabase
class ImportCrashIT {
    private static final int COUNT = 20_000;

    @Test
    void createsNoDuplicatesWhenRepeatedAfterKill() {
        try (var server = new Server().start();
                var _ = ConcurrentReaders.followNewestClaims(server.createClient(User.ADMIN))) {
            ImportFixture book = new ImportFixture(server).importPolicy("EUR");
            String file = CLAIMS
                    + IntStream.range(0, 2 * COUNT)
                            .mapToObj(row -> "#%d,#P,2025-05-20,BUILDING,600.00\n".formatted(row % COUNT))
                            .collect(Collectors.joining());
            var accepted = book.sendFile(
                    server.createClient(User.SUPERVISOR).withHeader("Prefer", "respond-async"), "claims", file);
            String location =
                    URI.create(accepted.expectStatus(202).getHeader("Location")).getPath();
            await().atMost(Server.TIMEOUT)
                    .pollInterval(Duration.ofMillis(10))
                    .until(() ->
                            book.admin.get(location).getJson().get("created").asInt() > 0);

            server.kill().start();
            JsonNode repeatedResult = book.importFile("claims", file).getJson();

            assertThat(repeatedResult.get("unchanged").asInt()).isPositive();
            assertThat(repeatedResult.get("created").asInt())
                    .isPositive()
                    .isEqualTo(COUNT - repeatedResult.get("unchanged").asInt());
            assertThat(joinFields(
                            book.admin.get("/api/reports/summary").getItems().get(0), "claims", "claimed", "payable"))
                    .isEqualTo("20000 24000000.00 4000000.00");
        }
    }
}
