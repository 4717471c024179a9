package org.novaris.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.novaris.benchmark.GeneratedBook.Claim;
import org.novaris.benchmark.GeneratedBook.Kind;
import org.novaris.benchmark.GeneratedBook.Policy;

/** An import file for part of a {@link GeneratedBook}. {@code count} is its number of terms, claims or entries. */
record ImportCsv(String kind, Path file, int count) {
    /** Writes the policies that are first needed by the claims with indexes {@code from} to {@code to}, exclusive. */
    static ImportCsv writePolicies(GeneratedBook book, int from, int to) throws IOException {
        int end = Math.min(book.countPolicies(), to / 3 + 1);
        int start = from == 0 ? 0 : from / 3 + 1;
        return writeFile(
                "policies",
                "policyNumber,product,currency,holderName,holderEmail,effectiveDate,expirationDate,premium,coverage,limit,deductible",
                Stream.concat(
                                Stream.of(GeneratedBook.FLEET).filter(fleet -> from == 0),
                                IntStream.range(start, end).mapToObj(book::generatePolicy))
                        .map(policy -> formatPolicyRow(policy, "DAMAGE,500000,500") + "\n"
                                + formatPolicyRow(policy, "CONTENTS,20000,100")));
    }

    /** Appends {@code suffix} to each reference, so that the same losses can be imported again as new claims. */
    static ImportCsv writeClaims(Stream<Claim> claims, String suffix) throws IOException {
        return writeFile(
                "claims",
                "reference,policyNumber,lossDate,noticeDate,cause,description,closure,closedDate,coverage,amount",
                claims.map(claim -> {
                    String claimColumns = formatClaimColumns(claim, suffix);
                    return joinCells(claimColumns, claim.kind() == Kind.RARE ? "SPACE" : "DAMAGE", claim.amount())
                            + (claim.secondAmount() == 0
                                    ? ""
                                    : "\n" + joinCells(claimColumns, "CONTENTS", claim.secondAmount()));
                }));
    }

    static ImportCsv writeLedger(Stream<Claim> claims) throws IOException {
        return writeFile(
                "transactions",
                "reference,date,type,coverage,amount",
                claims.filter(Claim::hasLedger)
                        .map(claim -> List.of(
                                joinCells(
                                        claim.reference(),
                                        claim.lossDate().plusDays(5),
                                        "RESERVE,DAMAGE",
                                        claim.amount()),
                                joinCells(
                                        claim.reference(),
                                        claim.lossDate().plusDays(50),
                                        "PAYMENT,DAMAGE",
                                        claim.calculatePaid())))
                        .flatMap(List::stream));
    }

    private static String formatPolicyRow(Policy policy, String coverage) {
        return joinCells(
                policy.number(),
                policy.product(),
                policy.currency(),
                policy.holder(),
                policy.email(),
                policy.start(),
                policy.end(),
                4000 + 100 * policy.holder().length(),
                coverage);
    }

    private static String formatClaimColumns(Claim claim, String suffix) {
        return joinCells(
                claim.reference() + suffix,
                (claim.kind() == Kind.UNMATCHED ? "X" : "") + claim.policy().number(),
                claim.lossDate(),
                claim.noticed() ? claim.lossDate().plusDays(2) : "",
                claim.cause(),
                claim.description(),
                claim.open() ? "," : "SETTLED," + claim.lossDate().plusDays(90));
    }

    private static String joinCells(Object... cells) {
        return Stream.of(cells).map(String::valueOf).collect(joining(","));
    }

    private static ImportCsv writeFile(String kind, String header, Stream<String> rowGroups) throws IOException {
        Path file = Files.createTempFile("novaris-" + kind, ".csv");
        file.toFile().deleteOnExit();
        int count = 0;
        try (var out = Files.newBufferedWriter(file)) {
            out.append(header).append('\n');
            for (var iterator = rowGroups.iterator(); iterator.hasNext(); count++) {
                out.append(iterator.next()).append('\n');
            }
        }
        return new ImportCsv(kind, file, count);
    }
}
