package org.novaris.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.novaris.api.ClaimNumber;
import org.novaris.api.PolicyNumber;
import org.novaris.benchmark.GeneratedBook.Claim;
import org.novaris.benchmark.GeneratedBook.Policy;
import org.novaris.harness.Samples;

/** Measures reads of single resources and of the status pages. */
final class LookupSteps {
    /** An import creates no document or e-mail, so these steps read a policy that was issued. */
    private record Issued(String number, String document) {}

    private final ResultTable table;
    private final Map<BenchmarkTarget, Issued> issued = new HashMap<>();

    LookupSteps(ResultTable table) {
        this.table = table;
    }

    void measureAll() {
        measureClaimRead(
                "a claim", "REST", (target, c) -> target.getText("/claims/" + c.getNumber()), Claim::reference);
        measureClaimRead(
                "a claim",
                "Java",
                (target, c) ->
                        target.client.claim(ClaimNumber.valueOf(c.getNumber())).reference(),
                Claim::reference);
        measureClaimRead(
                "a claim",
                "command",
                (target, c) -> target.runCommand("claim show " + c.getNumber()),
                Claim::reference);
        measureClaimRead(
                "a claim",
                "console",
                (target, c) -> target.console.loadPage("/claims/" + c.getNumber()),
                Claim::reference);
        measureClaimRead(
                "a claim's history",
                "REST",
                (target, c) -> target.getText("/claims/" + c.getNumber() + "/history"),
                c -> "PAYMENT");
        measureClaimRead(
                "a claim's ledger",
                "REST",
                (target, c) -> target.getText("/claims/" + c.getNumber() + "/transactions"),
                c -> "\"" + c.calculatePaid());
        measurePolicyRead("a policy", "REST", (target, p) -> target.getText("/policies/" + p.number()));
        measurePolicyRead(
                "a policy",
                "Java",
                (target, p) -> target.client
                        .policy(new PolicyNumber(p.number()), p.start())
                        .toString());
        measurePolicyRead(
                "a policy", "console", (target, p) -> target.console.loadPage("/policies/view?number=" + p.number()));
        measurePolicyRead(
                "a policy's history", "REST", (target, p) -> target.getText("/policies/" + p.number() + "/history"));
        measurePageRead(
                "the large policy",
                "console",
                target -> target.console.loadPage("/policies/view?number=FLEET-1"),
                "/claims/C-");
        measurePageRead(
                "a policy's documents",
                "REST",
                target -> target.getText("/policies/" + getIssuedPolicy(target).number() + "/documents"),
                "eventId");
        measurePageRead(
                "a document",
                "REST",
                target -> target.getText("/documents/" + getIssuedPolicy(target).document()),
                "%PDF");
        measurePageRead(
                "a policy's e-mail",
                "REST",
                target -> target.getText("/policies/" + getIssuedPolicy(target).number() + "/notifications"),
                "SENT");
        measurePageRead(
                "a policy's e-mail",
                "console",
                target -> target.console.loadPage(
                        "/policies/mail?number=" + getIssuedPolicy(target).number()),
                "@example.org");
        measurePageRead("home", "console", target -> target.console.loadPage("/"), "overdue=true");
        measurePageRead("destinations", "REST", target -> target.getText("/ops/destinations"), "novaris.claims.intake");
        measurePageRead(
                "destinations", "console", target -> target.console.loadPage("/messaging"), "novaris.claims.intake");
        measurePageRead(
                "sent e-mail", "REST", target -> target.getText("/ops/mail?status=SENT&limit=20"), "@example.org");
        measurePageRead(
                "failed e-mail: none", "REST", target -> target.getText("/ops/mail?status=FAILED"), "\"items\":[]");
        measurePageRead(
                "failed e-mail: none",
                "console",
                target -> target.console.loadPage("/messaging/mail?status=FAILED"),
                "class=\"empty\"");
        measurePageRead("metrics", "REST", target -> target.rest.get("/metrics").getText(), "novaris_dead_letters");
    }

    private void measureClaimRead(
            String name,
            String entryPoint,
            BiFunction<BenchmarkTarget, Claim, String> read,
            Function<Claim, String> expectedText) {
        table.measureStep(name, entryPoint, target -> {
            Claim claim = target.pickClaim(Claim::hasLedger);
            assertThat(read.apply(target, claim)).contains(expectedText.apply(claim));
        });
    }

    private void measurePolicyRead(String name, String entryPoint, BiFunction<BenchmarkTarget, Policy, String> read) {
        table.measureStep(name, entryPoint, target -> {
            Policy policy = target.pickPolicy();
            assertThat(read.apply(target, policy)).contains(policy.email());
        });
    }

    private void measurePageRead(
            String name, String entryPoint, Function<BenchmarkTarget, String> read, String expectedText) {
        table.measureStep(
                name, entryPoint, target -> assertThat(read.apply(target)).contains(expectedText));
    }

    private Issued getIssuedPolicy(BenchmarkTarget server) {
        return issued.computeIfAbsent(server, target -> {
            String number = Samples.issuePolicy(target.rest);
            BenchmarkTarget.pollUntil(() ->
                    target.getText("/policies/" + number + "/notifications").contains("SENT"));
            return new Issued(
                    number,
                    target.rest.get("/api/policies/" + number + "/documents").getTextAt("/items/0/id"));
        });
    }
}
