package org.novaris.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.novaris.benchmark.GeneratedBook.Claim;
import org.novaris.benchmark.ResultTable.Bound;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/**
 * Imports each book into its server.
 *
 * @param retentionDirectory the directory in which loaded books are retained for later runs, or an empty string
 * @param warmUpClaimCount the number of claims per book that are imported before the measurement starts
 */
record BookLoader(String retentionDirectory, int warmUpClaimCount) {
    private static final String DATABASE = "novaris_\\p{XDigit}{32}";

    private interface CsvWriter {
        ImportCsv writeCsv(GeneratedBook book, int from, int to) throws IOException;
    }

    BenchmarkTarget startServer(GeneratedBook book) throws IOException {
        var server = new Server();
        if (!retentionDirectory.isEmpty()) {
            String url = server.getVariable("NOVARIS_DB_URL");
            Path directory = Path.of(
                    retentionDirectory,
                    "%s-%d-%d-%d"
                            .formatted(
                                    url == null ? "h2" : "postgres",
                                    book.claimCount(),
                                    book.fleetClaimCount(),
                                    book.seed()));
            if (!Files.exists(directory)) {
                Files.createDirectories(directory);
                try (Stream<Path> accounts = Files.list(server.getDataDirectory())) {
                    for (Path file : accounts.toList()) {
                        Files.copy(file, directory.resolve(file.getFileName()));
                    }
                }
                Files.writeString(
                        directory.resolve("database-name"),
                        Objects.toString(url, "").replaceFirst(".*?(" + DATABASE + ").*", "$1"));
            }
            server.setVariable("NOVARIS_DATA", directory.toAbsolutePath());
            if (url != null) {
                server.setVariable(
                        "NOVARIS_DB_URL",
                        url.replaceFirst(DATABASE, Files.readString(directory.resolve("database-name"))));
            }
        }
        var target = new BenchmarkTarget(book, server);
        System.out.printf(
                "%d claims: process %d, %s, %s%n",
                book.claimCount(), server.getProcess().getPid(), server.getUrl(), server.getVariable("NOVARIS_DATA"));
        return target;
    }

    /** The import rows need a time for every book, so they are omitted if a book is reused from an earlier run. */
    void loadBooks(List<BenchmarkTarget> targets, ResultTable table) throws Exception {
        List<BenchmarkTarget> empty = targets.stream()
                .filter(target ->
                        target.rest.get("/api/policies?limit=1").getItems().isEmpty())
                .toList();
        List<CsvWriter> writers = List.of(
                ImportCsv::writePolicies,
                (book, from, to) -> ImportCsv.writeClaims(generateClaims(book, from, to), ""),
                (book, from, to) -> ImportCsv.writeLedger(generateClaims(book, from, to)));
        for (BenchmarkTarget target : empty) {
            for (CsvWriter writer : writers) {
                target.importCsv(writer.writeCsv(target.book, 0, warmUpClaimCount), "");
            }
            target.awaitIdle();
        }
        for (CsvWriter writer : writers) {
            double[] seconds = new double[empty.size()];
            String kind = "";
            for (int i = 0; i < seconds.length; i++) {
                int size = empty.get(i).book.claimCount();
                ImportCsv csv = writer.writeCsv(empty.get(i).book, warmUpClaimCount, size);
                seconds[i] = ResultTable.measureSeconds(empty.get(i), target -> target.importCsv(csv, ""))
                        * size
                        / (size - warmUpClaimCount);
                kind = csv.kind();
                double after = ResultTable.measureSeconds(empty.get(i), BenchmarkTarget::awaitIdle);
                if (after > 10) {
                    System.err.printf("%d claims: busy for %.0f s after the import of %s%n", size, after, kind);
                }
            }
            if (empty.equals(targets)) {
                table.addRow("import the book's " + kind, "REST", Bound.LINEAR, seconds);
            }
        }
        for (BenchmarkTarget target : empty) {
            assertTotals(target);
            addOpenWork(target);
        }
        for (BenchmarkTarget target : targets) {
            target.awaitIdle();
        }
    }

    static Stream<Claim> generateClaims(GeneratedBook book, int from, int to) {
        return IntStream.range(from, to).mapToObj(book::generateClaim);
    }

    /** Returns whether {@code claim} may have a pending payment, which prevents its closure. */
    static boolean mayAwaitApproval(Claim claim) {
        return claim.index() % 2 == 0;
    }

    private static void assertTotals(BenchmarkTarget target) {
        List<JsonNode> summary = target.rest.get("/api/reports/summary").getItems();
        ToLongFunction<String> total = field -> Math.round(
                summary.stream().mapToDouble(row -> row.get(field).asDouble()).sum());
        long[] expected = new long[3];
        generateClaims(target.book, 0, target.book.claimCount()).forEach(claim -> {
            expected[0]++;
            expected[1] += claim.amount() + claim.secondAmount();
            expected[2] += claim.calculatePaid();
        });
        assertThat(Stream.of("claims", "claimed", "paid").mapToLong(total).toArray())
                .containsExactly(expected);
    }

    /** Adds a fixed number of assignments, flags and pending payments, which an import cannot create. */
    private static void addOpenWork(BenchmarkTarget target) {
        for (int i = 0; i < 120; i++) {
            String claim = "/claims/"
                    + target.pickClaim(it -> it.open() && mayAwaitApproval(it)).getNumber();
            target.postJson(claim + "/assignment", "{\"assignee\": \"adjuster\"}")
                    .expectStatus(201);
            if (i % 6 == 0) {
                target.postJson(claim + "/transactions", RequestBodies.EX_GRATIA)
                        .expectStatus(201);
                target.postJson("/claims", RequestBodies.createClaimJson(target.pickClaim()))
                        .expectStatus(201);
            }
        }
        target.postJson(
                        "/claims/" + target.book.generateClaim(1).getNumber() + "/assignment",
                        "{\"assignee\": \"%s\"}".formatted(User.OTHER_ADJUSTER.getAccount()))
                .expectStatus(201);
    }
}
