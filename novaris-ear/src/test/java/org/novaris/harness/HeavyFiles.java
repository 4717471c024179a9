package org.novaris.harness;

import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;

import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.time.LocalDate;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Imports files that put many terms, claims or entries under one policy or claim. Each method returns the result. */
public record HeavyFiles(ApiClient api) {
    /** Imports {@code count} consecutive terms of one day each. */
    public ApiResponse importTerms(String policyNumber, int count) {
        LocalDate start = LocalDate.of(2010, 1, 1);
        return importRows(
                "policies",
                "policyNumber,product,currency,holderName,effectiveDate,expirationDate,premium,coverage,limit",
                count,
                index -> "%s,HOME,EUR,Anna,%s,%s,10,BUILDING,1000"
                        .formatted(policyNumber, start.plusDays(index), start.plusDays(index + 1)));
    }

    /** Imports claims with the loss date of {@link Samples#createClaimJson} and references of the form policyNumber-index. */
    public ApiResponse importClaims(String policyNumber, int count) {
        return importRows(
                "claims",
                "reference,policyNumber,lossDate,coverage,amount",
                count,
                index -> "%1$s-%2$d,%1$s,2025-05-20,BUILDING,8000".formatted(policyNumber, index));
    }

    /** Imports payments of 1, spread over 200 days, on the first {@code claimCount} claims of {@link #importClaims}. */
    public ApiResponse importPayments(String policyNumber, int claimCount, int paymentsPerClaim) {
        LocalDate start = LocalDate.of(2025, 6, 1);
        return importRows(
                "transactions",
                "reference,date,type,coverage,amount",
                claimCount * paymentsPerClaim,
                index -> "%s-%d,%s,PAYMENT,BUILDING,1"
                        .formatted(policyNumber, index / paymentsPerClaim, start.plusDays(index % 200)));
    }

    public ApiResponse importRows(String kind, String header, int rowCount, IntFunction<String> createRow) {
        String file = IntStream.range(0, rowCount).mapToObj(createRow).collect(joining("\n", header + "\n", "\n"));
        ApiResponse response =
                api.withHeader("Prefer", "wait=60").send("POST", "/api/imports/" + kind, BodyPublishers.ofString(file));
        if (response.getStatus() != 202) {
            return response.expectStatus(200);
        }
        return await().atMost(Duration.ofMinutes(10))
                .until(() -> api.get(response.getHeader("Location")), progress -> progress.getStatus() != 202)
                .expectStatus(200);
    }
}
