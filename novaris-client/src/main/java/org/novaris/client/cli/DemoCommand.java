package org.novaris.client.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Code;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.api.claim.Flag;
import org.novaris.api.claim.Loss;
import org.novaris.api.importing.ImportKind;
import org.novaris.api.importing.ImportOptions;
import org.novaris.api.importing.ImportResult;
import org.novaris.api.policy.ChangeResult;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.DeductibleBasis;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Endorsement.CoverageChange;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.api.report.Cutoff;
import org.novaris.api.report.Grid;
import org.novaris.api.report.LossRatioRow;
import org.novaris.client.NovarisClient;
import org.novaris.client.ReportRequest;
import picocli.CommandLine.Command;

@Command(
        name = "demo",
        description = {
            "Import sample policies and claims, and demonstrate a back-dated endorsement.",
            "Its policies are numbered DEMO-... and cannot be deleted, so use a test server."
        })
final class DemoCommand extends Subcommand implements Callable<Integer> {
    private static final Code BUILDING = new Code("BUILDING");
    private static final LocalDate START = LocalDate.of(2025, 1, 1);

    @Override
    public Integer call() throws IOException, InterruptedException {
        NovarisClient client = createClient();
        Terminal terminal = getTerminal();

        printStep("1. Import a book: policies, claims and their ledger");
        for (ImportKind kind : ImportKind.values()) {
            importSampleFile(client, kind);
        }

        printStep("2. Issue a home policy for 2025, with a deductible of 1,000");
        var number = new PolicyNumber(
                "DEMO-" + UUID.randomUUID().toString().substring(0, 6).toUpperCase(Locale.ROOT));
        var coverage = new Coverage(BUILDING, new BigDecimal(100_000), new BigDecimal(1000), null);
        ChangeResult issued = client.issue(new PolicyRequest(
                number,
                new Code("HOME"),
                Currency.getInstance("EUR"),
                new BigDecimal(3650),
                new Holder("Anna Müller", "anna@example.org"),
                START,
                START.plusYears(1),
                DeductibleBasis.PER_COVERAGE,
                List.of(coverage)));
        terminal.printLine("Policy ", number, " costs ", issued.policy().termPremium(), " EUR.");

        printStep("3. A pipe bursts on 20 May, and does damage of 8,000");
        Claim claim = client.submit(new ClaimRequest(
                null,
                number,
                LocalDate.of(2025, 5, 20),
                null,
                new Code("WATER"),
                "Burst pipe",
                null,
                List.of(new Loss(BUILDING, new BigDecimal(8000)))));
        terminal.printClaim(claim);

        printStep("4. It turns out that the deductible was to be 500 from 1 April. First a dry run");
        var endorsement = new Endorsement(
                LocalDate.of(2025, 4, 1),
                null,
                new BigDecimal(365),
                List.of(new CoverageChange(BUILDING, null, new BigDecimal(500), null, false)),
                "Agreed in March");
        for (var affected :
                requireNonNull(client.tryEndorsement(number, endorsement).affectedClaims())) {
            terminal.printLine(
                    affected.claimNumber(),
                    " would pay ",
                    affected.payableAfter(),
                    ", not ",
                    affected.payableBefore(),
                    ".");
        }

        printStep("5. Endorse the policy. The event reaches the claim, which is assessed again");
        ChangeResult endorsed = client.endorse(number, endorsement);
        terminal.printLine(
                "The premium rises by ",
                endorsed.premiumChange(),
                " to ",
                endorsed.policy().termPremium(),
                " EUR.");
        terminal.printClaim(waitForReassessment(client, claim.claimNumber()));

        printStep("6. The loss ratio of the whole book");
        Grid ratios = Grid.of(
                LossRatioRow.class,
                client.report(ReportRequest.lossRatio(Cutoff.NONE)).items());
        terminal.printTable(ratios.header(), ratios.rows());
        return 0;
    }

    private void printStep(String title) {
        getTerminal().printLine();
        getTerminal().printLine(title);
    }

    private void importSampleFile(NovarisClient client, ImportKind kind) throws IOException {
        String name = kind.name().toLowerCase(Locale.ROOT) + ".csv";
        Path file = Files.createTempFile("novaris-demo-", name);
        try (InputStream sampleData = requireNonNull(DemoCommand.class.getResourceAsStream(name))) {
            Files.copy(sampleData, file, StandardCopyOption.REPLACE_EXISTING);
            ImportResult result = client.importFile(kind, file, ImportOptions.DEFAULTS, state -> {});
            getTerminal()
                    .printLine(
                            name,
                            ": ",
                            result.created(),
                            " created, ",
                            result.unchanged(),
                            " already there, ",
                            result.rejected(),
                            " rejected.");
        } finally {
            Files.delete(file);
        }
    }

    private static Claim waitForReassessment(NovarisClient client, ClaimNumber number) throws InterruptedException {
        for (int attempt = 0; attempt < 300; attempt++) {
            Claim claim = client.claim(number);
            if (claim.flags() != null && claim.flags().contains(Flag.COVER_CHANGED)) {
                return claim;
            }
            Thread.sleep(100);
        }
        throw Refusal.ofUnavailable("The claim has not been assessed again. Is the subscriber 'reassessment' paused?");
    }
}
