package org.novaris.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.benchmark.RequestBodies.PAYABLE;
import static org.novaris.benchmark.RequestBodies.PAYMENT;
import static org.novaris.benchmark.RequestBodies.REASON;
import static org.novaris.benchmark.RequestBodies.createEndorsementJson;
import static org.novaris.benchmark.RequestBodies.createLastDayJson;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Json;
import org.novaris.api.PolicyNumber;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.EntryRequest;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.benchmark.GeneratedBook.Claim;
import org.novaris.benchmark.GeneratedBook.Policy;
import org.novaris.benchmark.ResultTable.Bound;
import org.novaris.harness.ApiClient;
import org.novaris.harness.ApiResponse;
import org.novaris.harness.JmsClient;
import org.novaris.harness.User;

/** Measures single changes, each on a different claim or policy of the book. */
record ChangeSteps(ResultTable table) {
    private static final String CONFIRM = "step=confirm";
    private static final String FILE = "x".repeat(100_000);

    /** Posts a claim operation through one entry point and asserts that it succeeds. */
    private interface ClaimStepPoster {
        void postStep(String step, String json);
    }

    void measureAll() {
        table.measureStep(
                "submit a claim",
                "REST",
                target -> assertThat(target.postJson("/claims", RequestBodies.createClaimJson(target.pickPolicy()))
                                .expectStatus(201)
                                .getText())
                        .contains(PAYABLE));
        table.measureStep(
                "submit a claim",
                "Java",
                target -> assertThat(Json.writeValue(target.client.submit(Json.readValue(
                                RequestBodies.createClaimJson(target.pickPolicy()), ClaimRequest.class))))
                        .contains(PAYABLE));
        table.measureStep(
                "submit a claim",
                "console",
                target -> assertThat(target.console
                                .postForm("/claims", RequestBodies.createClaimJson(target.pickPolicy()))
                                .expectStatus(303)
                                .getHeader("Location"))
                        .startsWith("/claims/C-"));
        measurePolicyStep(
                "submit a claim",
                "command",
                (target, selectedPolicy) -> assertThat(
                                target.runCommand("claim submit --json --loss DAMAGE=3000 --policy "
                                        + selectedPolicy.number() + " --date " + selectedPolicy.start()))
                        .contains(PAYABLE));
        table.measureTrial("submit a claim", "JMS", Bound.TWICE, ChangeSteps::submitOverJms);

        measureClaimStep("pay", poster -> poster.postStep("transactions", PAYMENT));
        table.measureStep(
                "pay",
                "Java",
                target -> assertThat(target.client
                                .book(
                                        ClaimNumber.valueOf(
                                                pickOpenClaim(target).getNumber()),
                                        Json.readValue(PAYMENT, EntryRequest.class))
                                .status())
                        .isEqualTo(Entry.Status.POSTED));
        measureClaimStep("reserve", poster -> poster.postStep("transactions", PAYMENT.replace("PAYMENT", "RESERVE")));
        table.measureStep("pay ex gratia, approve and void", "REST", ChangeSteps::approveAndVoidPayment);
        measureClaimStep("note", poster -> poster.postStep("notes", "{\"text\": \"Called the customer\"}"));
        measureClaimStep("assign", poster -> poster.postStep("assignment", "{\"assignee\": \"adjuster\"}"));
        measureClaimStep(
                "amend",
                poster -> poster.postStep(
                        "amendments",
                        "{\"reason\": \"Invoice\", \"losses\": [{\"coverage\": \"DAMAGE\", \"amount\": \"%d\"}]}"
                                .formatted(ThreadLocalRandom.current().nextInt(100_000, 400_000))));
        measureClaimStep("close and reopen", poster -> {
            poster.postStep("closure", "{\"closure\": \"WITHDRAWN\", \"reason\": \"The customer called\"}");
            poster.postStep("reopening", REASON);
        });
        table.measureStep("attach 100 kB and fetch it", "REST", ChangeSteps::uploadAndDownloadAttachment);
        table.measureStep(
                "attach 100 kB",
                "console",
                target -> uploadFile(
                                target.console.session(),
                                "/claims/" + pickOpenClaim(target).getNumber() + "/attachments",
                                FILE)
                        .expectStatus(303));

        table.measureStep(
                "issue a policy",
                "REST",
                target -> target.postJson("/policies", RequestBodies.createPolicyJson())
                        .expectStatus(201));
        table.measureStep(
                "issue a policy",
                "Java",
                target -> assertThat(target.client
                                .issue(Json.readValue(RequestBodies.createPolicyJson(), PolicyRequest.class))
                                .policy()
                                .version())
                        .isOne());
        table.measureStep(
                "issue a policy",
                "console",
                target -> target.console
                        .postForm("/policies/issue", RequestBodies.createPolicyJson(), CONFIRM)
                        .expectStatus(303));
        measurePolicyStep(
                "endorse: dry run",
                "REST",
                (target, selectedPolicy) -> target.postJson(
                                getChangePath(selectedPolicy, "endorsements?dryRun=true"),
                                createEndorsementJson(selectedPolicy))
                        .expectStatus(200));
        measurePolicyStep(
                "endorse: dry run",
                "Java",
                (target, selectedPolicy) -> assertThat(target.client
                                .tryEndorsement(
                                        new PolicyNumber(selectedPolicy.number()),
                                        Json.readValue(createEndorsementJson(selectedPolicy), Endorsement.class))
                                .premiumChange())
                        .isPositive());
        measurePolicyStep(
                "endorse: dry run",
                "console",
                (target, selectedPolicy) -> target.console
                        .postForm(
                                "/policies/endorse",
                                createEndorsementJson(selectedPolicy),
                                "number=" + selectedPolicy.number())
                        .expectStatus(200));
        measurePolicyStep(
                "endorse",
                "REST",
                (target, selectedPolicy) -> target.postJson(
                                getChangePath(selectedPolicy, "endorsements"), createEndorsementJson(selectedPolicy))
                        .expectStatus(201));
        measurePolicyStep(
                "endorse",
                "Java",
                (target, selectedPolicy) -> assertThat(target.client
                                .endorse(
                                        new PolicyNumber(selectedPolicy.number()),
                                        Json.readValue(createEndorsementJson(selectedPolicy), Endorsement.class))
                                .premiumChange())
                        .isPositive());
        measurePolicyStep(
                "endorse",
                "console",
                (target, selectedPolicy) -> target.console
                        .postForm(
                                "/policies/endorse",
                                createEndorsementJson(selectedPolicy),
                                "number=" + selectedPolicy.number(),
                                CONFIRM)
                        .expectStatus(303));
        measurePolicyStep("cancel and reinstate", "REST", (target, selectedPolicy) -> {
            target.postJson(getChangePath(selectedPolicy, "cancellations"), createLastDayJson(selectedPolicy))
                    .expectStatus(201);
            target.postJson(getChangePath(selectedPolicy, "reinstatements"), createLastDayJson(selectedPolicy))
                    .expectStatus(201);
        });
        measurePolicyStep(
                "renew",
                "REST",
                (target, selectedPolicy) -> target.postJson(
                                getChangePath(selectedPolicy, "renewals"), "{\"premium\": \"5000\"}")
                        .expectStatus(201));
        measurePolicyStep(
                "renew",
                "console",
                (target, selectedPolicy) -> target.console
                        .postForm(
                                "/policies/renew",
                                "{\"premium\": \"5000\"}",
                                "number=" + selectedPolicy.number(),
                                CONFIRM)
                        .expectStatus(303));
    }

    static ApiResponse uploadFile(ApiClient api, String path, String content, String... fields) {
        return api.postFile(path, "a.txt", content.getBytes(UTF_8), fields);
    }

    private void measureClaimStep(String name, Consumer<ClaimStepPoster> work) {
        table.measureStep(name, "REST", target -> {
            String claim = "/claims/" + pickOpenClaim(target).getNumber() + "/";
            work.accept((step, json) -> target.postJson(claim + step, json).expectStatus(201));
        });
        table.measureStep(name, "console", target -> {
            String claim = "/claims/" + pickOpenClaim(target).getNumber() + "/";
            work.accept(
                    (step, json) -> target.console.postForm(claim + step, json).expectStatus(303));
        });
    }

    private void measurePolicyStep(String name, String entryPoint, BiConsumer<BenchmarkTarget, Policy> work) {
        table.measureStep(name, entryPoint, target -> work.accept(target, target.pickPolicy()));
    }

    private static String getChangePath(Policy policy, String change) {
        return "/policies/" + policy.number() + "/" + change;
    }

    private static Claim pickOpenClaim(BenchmarkTarget target) {
        return target.pickClaim(claim -> claim.open() && !BookLoader.mayAwaitApproval(claim));
    }

    private static double submitOverJms(BenchmarkTarget target) throws Exception {
        try (var partner = new JmsClient(target.server.getBrokerUrl(), User.PARTNER)) {
            var replies = partner.createConsumer(LoadSteps.REPLIES);
            return ResultTable.measureSeconds(target, _ -> {
                partner.sendMessage(LoadSteps.INTAKE, RequestBodies.createClaimJson(target.pickPolicy()));
                assertThat(JmsClient.receiveMessage(replies).getStringProperty("status"))
                        .isEqualTo("201");
            });
        }
    }

    private static void approveAndVoidPayment(BenchmarkTarget target) {
        String ledger = "/claims/" + pickOpenClaim(target).getNumber() + "/transactions";
        String entry = ledger + "/"
                + target.postJson(ledger, RequestBodies.EX_GRATIA)
                        .expectStatus(201)
                        .getTextAt("/id");
        target.server
                .createClient(User.SUPERVISOR)
                .withNewIdempotencyKey()
                .post("/api" + entry + "/approval", REASON)
                .expectStatus(201);
        target.postJson(entry + "/void", REASON).expectStatus(201);
    }

    private static void uploadAndDownloadAttachment(BenchmarkTarget target) {
        String files = "/claims/" + pickOpenClaim(target).getNumber() + "/attachments";
        assertThat(target.getText(files + "/"
                        + uploadFile(target.rest, "/api" + files, FILE)
                                .expectStatus(201)
                                .getTextAt("/id")))
                .isEqualTo(FILE);
    }
}
