package org.novaris.client.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Json;
import org.novaris.api.Page;
import org.novaris.api.PolicyNumber;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.ClaimFilter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(name = "claim", description = "Submit, show and list claims.", subcommands = SubmitCommand.class)
final class ClaimCommand extends Subcommand {
    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print JSON; a list has one claim a line.")
    boolean json;

    @Command(name = "show", description = "Show a claim with its assessment.")
    void showClaim(@Parameters(paramLabel = "NUMBER", description = "Such as C-0000042.") ClaimNumber number)
            throws IOException {
        printClaim(createClient().claim(number));
    }

    @Command(name = "list", description = "List the claims that match every option given.")
    void listClaims(
            @Option(names = "--policy", paramLabel = "NUMBER", description = "On this policy.") @Nullable
                    PolicyNumber policy,
            @Option(names = "--reference", paramLabel = "TEXT", description = "With this reference.") @Nullable
                    String reference,
            @Option(names = "--status", paramLabel = "STATUS", description = "OPEN or CLOSED.")
                    Claim.@Nullable Status status,
            @Option(names = "--search", paramLabel = "TEXT", description = "With this text in them.") @Nullable
                    String text,
            @Option(
                            names = "--limit",
                            paramLabel = "N",
                            defaultValue = "100",
                            description = "The maximum number of claims. Default: 100.")
                    int limit)
            throws IOException {
        var filter = new ClaimFilter(reference, policy, status, null, null, null, null, null, null, null, text);
        var client = createClient();
        Page<Claim> page = client.claims(filter, null);
        List<Claim> claims = new ArrayList<>(page.items());
        while (page.next() != null && claims.size() < limit) {
            page = client.claims(filter, page.next());
            claims.addAll(page.items());
        }
        Stream<Claim> shown = claims.stream().limit(Math.max(0, limit));
        if (json) {
            shown.forEach(this::printClaim);
        } else {
            getTerminal()
                    .printTable(
                            List.of(
                                    "claim",
                                    "reference",
                                    "policy",
                                    "lossDate",
                                    "status",
                                    "outcome",
                                    "payable",
                                    "currency"),
                            shown.map(ClaimCommand::toTableRow).toList());
        }
        if (page.next() != null || claims.size() > limit) {
            spec.commandLine().getErr().println("More claims match; raise --limit to list them.");
        }
    }

    void printClaim(Claim claim) {
        if (json) {
            getOutput().println(Json.writeValue(claim));
        } else {
            getTerminal().printClaim(claim);
        }
    }

    private static List<?> toTableRow(Claim claim) {
        Assessment assessment = claim.assessment();
        return Arrays.asList(
                claim.claimNumber(),
                claim.reference(),
                claim.policyNumber(),
                claim.lossDate(),
                claim.status(),
                assessment == null ? null : assessment.outcome(),
                assessment == null ? null : assessment.payable(),
                claim.currency());
    }
}
