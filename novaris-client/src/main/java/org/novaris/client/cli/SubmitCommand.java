package org.novaris.client.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Code;
import org.novaris.api.PolicyNumber;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.api.claim.Loss;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "submit",
        description = {
            "Give notice of a loss, and show its assessment.",
            "%nExample:%n  novaris claim submit --policy HO-1001 --date 2025-05-20 --loss BUILDING=8000%n"
        })
final class SubmitCommand extends Subcommand implements Callable<Integer> {
    @ParentCommand
    ClaimCommand claims;

    @Option(names = "--policy", required = true, paramLabel = "NUMBER", description = "The policy's number. Required.")
    PolicyNumber policy;

    @Option(names = "--date", required = true, paramLabel = "DATE", description = "The day of the loss. Required.")
    LocalDate date;

    @Option(
            names = "--loss",
            paramLabel = "COVERAGE[=AMOUNT]",
            converter = LossConverter.class,
            description = "What is claimed. Repeat it for each coverage.")
    List<Loss> losses = new ArrayList<>();

    @Option(
            names = "--reference",
            paramLabel = "TEXT",
            description = "Your own identifier. With it, the same command again is the same claim.")
    @Nullable
    String reference;

    @Option(names = "--cause", paramLabel = "CODE", description = "Such as WATER.")
    @Nullable
    Code cause;

    @Option(names = "--description", paramLabel = "TEXT", description = "What happened.")
    @Nullable
    String description;

    @Option(names = "--currency", paramLabel = "CODE", description = "Default: the policy's.")
    @Nullable
    Currency currency;

    @Option(names = "--notice-date", paramLabel = "DATE", description = "When the loss was reported. Default: today.")
    @Nullable
    LocalDate noticeDate;

    @Override
    public Integer call() throws IOException {
        claims.printClaim(createClient()
                .submit(new ClaimRequest(reference, policy, date, noticeDate, cause, description, currency, losses)));
        return 0;
    }

    static final class LossConverter implements ITypeConverter<Loss> {
        @Override
        public Loss convert(String text) throws Exception {
            String[] parts = text.split("=", 2);
            return new Loss(
                    NovarisCommand.createConverter(Code.class).convert(parts[0]),
                    parts.length == 1
                            ? null
                            : NovarisCommand.createConverter(BigDecimal.class).convert(parts[1]));
        }
    }
}
