package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;
import static org.novaris.harness.User.ADJUSTER;
import static org.novaris.harness.User.SUPERVISOR;

import java.net.http.HttpRequest.BodyPublishers;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.novaris.harness.ApiResponse;

/**
 * Imports a closed claim's ledger in several files, reopens it, and posts, approves and voids entries in random order.
 * The bordereau must equal a model that replays the remaining entries by date, now and at an earlier {@code knownAt}.
 */
class LedgerModelIT {
    private static final LocalDate LOSS_DATE = LocalDate.parse("2025-05-01");
    private static final LocalDate CLOSED_DATE = LocalDate.parse("2025-09-30");
    private static final List<String> KINDS = List.of("INDEMNITY", "EXPENSE");
    private static final List<YearMonth> MONTHS = IntStream.range(0, 10)
            .mapToObj(YearMonth.from(LOSS_DATE)::plusMonths)
            .toList();

    private record ModelRow(int sequence, String type, String kind, int amount, LocalDate date) {}

    private final CustomerFixture customer = new CustomerFixture().issueDefaultPolicy();
    private final List<ModelRow> countedRows = new ArrayList<>();
    private final Map<String, ModelRow> postedRowsById = new LinkedHashMap<>();
    private final Map<String, ModelRow> pendingRowsById = new LinkedHashMap<>();
    private int rowCount;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void reportsMonthEndsOfModel(long seed) {
        var random = new Random(seed);
        ClaimFixture claim = importClosedClaim(random);
        assertThat(getMonthEnds(claim, "")).as("after the import").isEqualTo(replayModel());
        claim.reopenClaim();

        IntStream.range(0, 15).forEach(_ -> applyRandomStep(claim, random));
        List<String> earlierMonthEnds = replayModel();
        String knownAt = customer.server()
                .createClient(SUPERVISOR)
                .get("/api/reports/bordereau?month=2025-05&limit=1")
                .expectStatus(200)
                .getTextAt("/knownAt");
        IntStream.range(0, 15).forEach(_ -> applyRandomStep(claim, random));

        assertThat(getMonthEnds(claim, "")).isEqualTo(replayModel());
        assertThat(getMonthEnds(claim, "&knownAt=" + knownAt)).isEqualTo(earlierMonthEnds);
        ApiResponse stored = claim.readClaim();
        assertThat(String.join(
                        " ",
                        stored.getTextAt("/totals/paid"),
                        stored.getTextAt("/totals/outstanding"),
                        stored.getTextAt("/totals/recovered")))
                .isEqualTo(replayModel().getLast());
    }

    private ClaimFixture importClosedClaim(Random random) {
        importFile("claims", """
                reference,policyNumber,lossDate,coverage,amount,closure,closedDate
                %1$s,%1$s,%2$s,BUILDING,99000,SETTLED,%3$s
                """.formatted(customer.number(), LOSS_DATE, CLOSED_DATE));
        for (int fileIndex = 0; fileIndex < 3; fileIndex++) {
            var file = new StringBuilder("reference,entryId,date,type,kind,coverage,amount\n");
            for (int rowIndex = 0; rowIndex < 3; rowIndex++) {
                ModelRow row = createRow(random, CLOSED_DATE);
                countedRows.add(row);
                file.append("%s,%s,%s,%s,%s,BUILDING,%d\n"
                        .formatted(
                                customer.number(),
                                UUID.randomUUID(),
                                row.date(),
                                row.type(),
                                row.kind(),
                                row.amount()));
            }
            importFile("transactions", file.toString());
        }
        KINDS.forEach(kind -> countedRows.add(new ModelRow(rowCount++, "RESERVE", kind, 0, CLOSED_DATE)));
        return new ClaimFixture(customer.server(), customer.listClaimNumbers("").getFirst());
    }

    private void importFile(String kind, String csv) {
        ApiResponse result = customer.server()
                .createClient(SUPERVISOR)
                .withHeader("Prefer", "wait=60")
                .send("POST", "/api/imports/" + kind, BodyPublishers.ofString(csv))
                .expectStatus(200);
        assertThat(result.getTextAt("/rejected")).as("%s", result).isEqualTo("0");
    }

    private void applyRandomStep(ClaimFixture claim, Random random) {
        int choice = random.nextInt(6);
        if (choice == 0 && !postedRowsById.isEmpty()) {
            String id = pickId(postedRowsById, random);
            claim.postStep("transactions/" + id + "/void", "{\"reason\": \"Typing error\"}")
                    .expectStatus(201);
            countedRows.remove(postedRowsById.remove(id));
        } else if (choice == 1 && !pendingRowsById.isEmpty()) {
            String id = pickId(pendingRowsById, random);
            claim.postStep(SUPERVISOR, "transactions/" + id + "/approval", "{}").expectStatus(201);
            countRow(id, pendingRowsById.remove(id));
        } else {
            ModelRow row = createRow(random, MONTHS.getLast().atEndOfMonth());
            boolean isExGratia = row.type().equals("PAYMENT") && random.nextInt(3) == 0;
            ApiResponse entry = claim.postStep(ADJUSTER, "transactions", """
                    {"type": "%s", "kind": "%s", "coverage": "BUILDING", "amount": %d, "date": "%s",
                     "exGratia": %b, "reason": "Checked"}""".formatted(
                                    row.type(), row.kind(), row.amount(), row.date(), isExGratia))
                    .expectStatus(201);
            if (entry.getTextAt("/status").equals("POSTED")) {
                countRow(entry.getTextAt("/id"), row);
            } else {
                pendingRowsById.put(entry.getTextAt("/id"), row);
            }
        }
    }

    private void countRow(String id, ModelRow row) {
        postedRowsById.put(id, row);
        countedRows.add(row);
    }

    private static String pickId(Map<String, ModelRow> rowsById, Random random) {
        return List.copyOf(rowsById.keySet()).get(random.nextInt(rowsById.size()));
    }

    /** Dates are the first or last day of a month, so that many entries share a day. */
    private ModelRow createRow(Random random, LocalDate lastDate) {
        List<LocalDate> dates = LOSS_DATE
                .datesUntil(lastDate.plusDays(1))
                .filter(day -> day.getDayOfMonth() == 1 || day.getDayOfMonth() == day.lengthOfMonth())
                .toList();
        String type = List.of("RESERVE", "RESERVE", "PAYMENT", "PAYMENT", "PAYMENT", "RECOVERY")
                .get(random.nextInt(6));
        return new ModelRow(
                rowCount++,
                type,
                KINDS.get(random.nextInt(4) == 0 ? 1 : 0),
                random.nextInt(1, type.equals("RESERVE") ? 6_000 : 2_000),
                dates.get(random.nextInt(dates.size())));
    }

    private static List<String> getMonthEnds(ClaimFixture claim, String query) {
        return MONTHS.stream().map(month -> claim.getMonthEnd(month, query)).toList();
    }

    private List<String> replayModel() {
        return MONTHS.stream().map(month -> replayModel(month.atEndOfMonth())).toList();
    }

    private String replayModel(LocalDate day) {
        int paid = 0;
        int recovered = 0;
        Map<String, Integer> outstandingByKind = new HashMap<>(Map.of("INDEMNITY", 0, "EXPENSE", 0));
        for (ModelRow row : countedRows.stream()
                .filter(row -> !row.date().isAfter(day))
                .sorted(Comparator.comparing(ModelRow::date).thenComparingInt(ModelRow::sequence))
                .toList()) {
            switch (row.type()) {
                case "RESERVE" -> outstandingByKind.put(row.kind(), row.amount());
                case "PAYMENT" -> {
                    paid += row.amount();
                    outstandingByKind.compute(row.kind(), (_, amount) -> Math.max(0, amount - row.amount()));
                }
                default -> recovered += row.amount();
            }
        }
        return "%d.00 %d.00 %d.00"
                .formatted(paid, outstandingByKind.get("INDEMNITY") + outstandingByKind.get("EXPENSE"), recovered);
    }
}
