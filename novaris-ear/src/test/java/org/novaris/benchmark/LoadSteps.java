package org.novaris.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.benchmark.ResultTable.Bound.RATE;
import static org.novaris.benchmark.ResultTable.Bound.TWICE;

import jakarta.jms.DeliveryMode;
import jakarta.jms.Message;
import jakarta.jms.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.novaris.api.importing.ImportKind;
import org.novaris.api.importing.ImportOptions;
import org.novaris.benchmark.ResultTable.Step;
import org.novaris.harness.JmsClient;
import org.novaris.harness.User;

/** Measures fixed-size jobs on each book, including their asynchronous work. */
record LoadSteps(ResultTable table, int fleetClaimCount) {
    static final String INTAKE = "novaris.claims.intake";
    static final String REPLIES = "novaris.claims.reply.partner";

    private static final int CLIENT_COUNT = 64;
    private static final int CLAIM_COUNT = 1000;
    private static final int POLICY_COUNT = 300;
    private static final int DEAD_LETTER_COUNT = 100;
    private static final String ENDORSEMENTS_PATH = "/policies/" + GeneratedBook.FLEET.number() + "/endorsements";
    private static final String EXPIRED = "{\"cause\": \"Message Expired\"}";

    private interface ImportStep {
        void importCsv(BenchmarkTarget target, ImportCsv csv) throws IOException;
    }

    void measureAll() {
        table.measureStep(
                "dry run on a policy with " + fleetClaimCount + " claims",
                "REST",
                server -> assertThat(server.postJson(
                                        ENDORSEMENTS_PATH + "?dryRun=true",
                                        RequestBodies.createDeductibleChangeJson(GeneratedBook.FLEET, 1))
                                .getJson()
                                .get("affectedClaims"))
                        .hasSize(fleetClaimCount));
        table.measureTrial(
                "reassess its " + fleetClaimCount + " claims", "REST", TWICE, LoadSteps::measureReassessment);
        table.measureTrial(
                "replay " + DEAD_LETTER_COUNT + " dead letters",
                "REST",
                TWICE,
                server -> measureReplay(
                        server,
                        target -> target.postJson("/ops/dead-letters/replay", EXPIRED)
                                .expectStatus(200)));
        table.measureTrial(
                "replay " + DEAD_LETTER_COUNT + " dead letters",
                "console",
                TWICE,
                server -> measureReplay(
                        server,
                        target -> target.console
                                .postForm("/messaging/dead-letters/group", EXPIRED)
                                .expectStatus(303)));
        table.measureStep(
                "dead letters",
                "REST",
                server -> assertThat(server.getText("/ops/dead-letters?status=DISCARDED"))
                        .contains("\"items\":[]"));
        table.measureStep(
                "dead letters",
                "console",
                server -> assertThat(server.console.loadPage("/messaging/dead-letters"))
                        .contains("class=\"empty\""));
        table.measureTrial(
                CLAIM_COUNT + " claims from " + CLIENT_COUNT + " clients, with e-mail",
                "REST",
                RATE,
                server -> measureConcurrentRequests(
                        server,
                        CLAIM_COUNT,
                        target -> assertThat(
                                        target.postJson("/claims", RequestBodies.createClaimJson(target.pickPolicy()))
                                                .getText())
                                .contains(RequestBodies.PAYABLE)));
        table.measureTrial(
                POLICY_COUNT + " policies from " + CLIENT_COUNT + " clients, with e-mail",
                "REST",
                RATE,
                server -> measureConcurrentRequests(
                        server,
                        POLICY_COUNT,
                        target -> target.postJson("/policies", RequestBodies.createPolicyJson())
                                .expectStatus(201)));
        table.measureTrial(
                "drain a backlog of " + CLAIM_COUNT + " claims, with e-mail",
                "JMS",
                RATE,
                LoadSteps::measureBacklogDrain);
        measureImport("import %d more claims: dry run", "REST", (server, csv) -> server.importCsv(csv, "?dryRun=true"));
        measureImport("import %d more claims", "REST", (server, csv) -> server.importCsv(csv, ""));
        measureImport(
                "import %d more claims",
                "Java",
                (server, csv) -> assertThat(server.client
                                .importFile(ImportKind.CLAIMS, csv.file(), ImportOptions.DEFAULTS, progress -> {})
                                .created())
                        .isEqualTo(CLAIM_COUNT));
        measureImport(
                "import %d more claims",
                "command",
                (server, csv) -> server.server
                        .runCommand("import", "claims", csv.file().toString())
                        .expectSuccess());
        measureImport("import %d more claims", "console", LoadSteps::importInConsole);
        table.measureTrial(
                "submit a claim while an import runs", "REST", TWICE, LoadSteps::measureSubmissionDuringImport);
    }

    private void measureImport(String name, String entryPoint, ImportStep importStep) {
        table.measureTrial(name.formatted(CLAIM_COUNT), entryPoint, TWICE, target -> {
            ImportCsv csv = writeAdditionalClaims(target, CLAIM_COUNT);
            return ResultTable.measureSeconds(target, server -> importStep.importCsv(server, csv));
        });
    }

    /** Writes {@code count} new claims on randomly selected policies. */
    private static ImportCsv writeAdditionalClaims(BenchmarkTarget target, int count) throws IOException {
        return ImportCsv.writeClaims(
                Stream.generate(target::pickClaim).distinct().limit(count), "/" + RequestBodies.createUniqueId());
    }

    private static void importInConsole(BenchmarkTarget target, ImportCsv csv) throws IOException {
        String run = ChangeSteps.uploadFile(
                        target.console.session(),
                        "/imports",
                        Files.readString(csv.file()),
                        "kind",
                        "CLAIMS",
                        "step",
                        "confirm")
                .expectStatus(303)
                .getHeader("Location");
        BenchmarkTarget.pollUntil(() -> target.console.loadPage(run).contains("The import is done"));
        assertThat(target.console.loadPage(run)).contains("<b>0</b> Rejected", "<b>0</b> Already there");
    }

    /** Returns the median latency of one client's submissions during an import. */
    private static double measureSubmissionDuringImport(BenchmarkTarget target) throws Exception {
        ImportCsv csv = writeAdditionalClaims(target, Math.min(5 * CLAIM_COUNT, target.book.claimCount() / 2));
        var importing = new FutureTask<>(() -> ResultTable.measureSeconds(target, server -> server.importCsv(csv, "")));
        new Thread(importing).start();
        List<Double> times = new ArrayList<>();
        do {
            times.add(ResultTable.measureSeconds(
                    target,
                    server -> server.postJson("/claims", RequestBodies.createClaimJson(server.pickPolicy()))
                            .expectStatus(201)));
        } while (!importing.isDone());
        importing.get();
        return ResultTable.calculateMedian(times);
    }

    private static double measureReassessment(BenchmarkTarget target) throws Exception {
        target.awaitEmptyQueues();
        int version = target.rest
                .get("/api/policies/" + GeneratedBook.FLEET.number())
                .getJson()
                .get("version")
                .asInt();
        return ResultTable.measureSeconds(target, server -> {
            int deductible = 500 + version;
            server.postJson(
                            ENDORSEMENTS_PATH,
                            RequestBodies.createDeductibleChangeJson(GeneratedBook.FLEET, deductible))
                    .expectStatus(201);
            for (var claim : List.of(
                    server.book.generateFleetClaim(0),
                    server.book.generateFleetClaim(server.book.fleetClaimCount() - 1))) {
                BenchmarkTarget.pollUntil(() -> server.rest
                        .get("/api/claims/" + claim.getNumber())
                        .getTextAt("/assessment/payable")
                        .equals((claim.amount() - deductible) + ".00"));
            }
        });
    }

    /** Creates dead letters by letting messages expire, and measures their replay to the original queue. */
    private static double measureReplay(BenchmarkTarget target, Step replay) throws Exception {
        try (var operator = new JmsClient(target.server.getBrokerUrl(), User.OPERATOR)) {
            String queue = "benchmark.letters";
            var producer = operator.getSession().createProducer(JmsClient.createDestination(queue));
            for (int i = 0; i < DEAD_LETTER_COUNT; i++) {
                producer.send(
                        operator.createTextMessage("letter " + i),
                        DeliveryMode.PERSISTENT,
                        Message.DEFAULT_PRIORITY,
                        1);
            }
            var consumer = operator.createConsumer(queue);
            BenchmarkTarget.pollUntil(() -> consumer.receiveNoWait() == null
                    && target.rest.get("/api/ops/dead-letters").getItems().size() == DEAD_LETTER_COUNT);
            return ResultTable.measureSeconds(target, server -> {
                replay.execute(server);
                assertThat(JmsClient.receiveTexts(consumer, DEAD_LETTER_COUNT)).doesNotHaveDuplicates();
            });
        }
    }

    private static double measureConcurrentRequests(BenchmarkTarget target, int count, Step request) throws Exception {
        var clients = Executors.newFixedThreadPool(CLIENT_COUNT);
        try {
            Callable<Double> timedRequest = () -> ResultTable.measureSeconds(target, request);
            return measureUntilMailSent(target, count, server -> {
                for (Future<Double> result : clients.invokeAll(Collections.nCopies(count, timedRequest))) {
                    result.get();
                }
            });
        } finally {
            clients.shutdownNow();
        }
    }

    private static double measureBacklogDrain(BenchmarkTarget target) throws Exception {
        target.awaitEmptyQueues();
        try (var partner = new JmsClient(target.server.getBrokerUrl(), User.PARTNER);
                Session batch = partner.getConnection().createSession(Session.SESSION_TRANSACTED)) {
            target.postJson("/ops/subscribers/intake/pause", "").expectStatus(204);
            var intake = batch.createProducer(JmsClient.createDestination(INTAKE));
            for (int i = 0; i < CLAIM_COUNT; i++) {
                intake.send(batch.createTextMessage(RequestBodies.createClaimJson(target.pickPolicy())));
            }
            batch.commit();
            int initialMailCount = target.mail.getMessageCount();
            return ResultTable.measureSeconds(target, server -> {
                server.postJson("/ops/subscribers/intake/resume", "").expectStatus(204);
                assertThat(JmsClient.receiveTexts(partner.createConsumer(REPLIES), CLAIM_COUNT))
                        .allMatch(reply -> reply.contains("claimNumber"));
                BenchmarkTarget.pollUntil(() -> server.mail.getMessageCount() >= initialMailCount + CLAIM_COUNT);
            });
        }
    }

    private static double measureUntilMailSent(BenchmarkTarget target, int count, Step work) throws Exception {
        target.awaitEmptyQueues();
        int initialMailCount = target.mail.getMessageCount();
        return ResultTable.measureSeconds(target, server -> {
            work.execute(server);
            BenchmarkTarget.pollUntil(() -> server.mail.getMessageCount() >= initialMailCount + count);
        });
    }
}
