package org.novaris.claims.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.novaris.api.Enums;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.Totals;

/** Compares random sequences of entries, approvals, voids and closures with a model that replays them by date. */
class LedgerDatesPropertyTest {
    private static final LocalDate FIRST_DAY = LocalDate.parse("2025-06-01");
    private static final int STEP_COUNT = 60;

    /** A closure is a reserve of zero for each kind. A row is effective from {@code date} until {@code endDate}. */
    private static final class ModelRow {
        private final Entry.Type type;
        private final Entry.Kind kind;
        private final int amount;
        private final LocalDate date;
        private LocalDate endDate = LocalDate.MAX;

        ModelRow(Entry.Type type, Entry.Kind kind, int amount, LocalDate date) {
            this.type = type;
            this.kind = kind;
            this.amount = amount;
            this.date = date;
        }
    }

    private final LedgerFixture fixture = new LedgerFixture();
    private final List<ModelRow> modelRows = new ArrayList<>();
    private final Map<StoredEntry, ModelRow> rowsByEntry = new HashMap<>();

    static LongStream listSeeds() {
        return LongStream.range(0, 200);
    }

    @ParameterizedTest
    @MethodSource("listSeeds")
    void matchesModelOnEveryDay(long seed) {
        var random = new Random(seed);
        LocalDate today = FIRST_DAY;
        for (int step = 0; step < STEP_COUNT; step++) {
            today = today.plusDays(random.nextInt(3));
            applyRandomStep(random, today);
            Totals totals = fixture.calculateTotals();
            assertThat(List.of(
                            totals.paid().intValueExact(),
                            totals.outstanding().intValueExact(),
                            totals.recovered().intValueExact()))
                    .as("totals after step %d", step)
                    .isEqualTo(replayModel(today));
        }
        FIRST_DAY
                .datesUntil(today.plusDays(1))
                .forEach(day -> assertThat(fixture.sumMovements(day))
                        .as("balance on %s", day)
                        .isEqualTo(replayModel(day)));
    }

    private void applyRandomStep(Random random, LocalDate today) {
        int choice = random.nextInt(20);
        if (choice == 0) {
            fixture.closeAndReopen(today);
            for (Entry.Kind kind : Enums.getKnownValues(Entry.Kind.class)) {
                modelRows.add(new ModelRow(Entry.Type.RESERVE, kind, 0, today));
            }
        } else if (choice <= 4) {
            // One void in four is dated on the day of its recording, as those stored before the upgrade are.
            pickEntry(random, Entry.Status.POSTED).forEach(entry -> {
                LocalDate voidDate = choice == 4 ? today : entry.getEntryDate();
                fixture.voidEntry(entry, voidDate);
                rowsByEntry.get(entry).endDate = voidDate;
            });
        } else if (choice <= 6) {
            pickEntry(random, Entry.Status.PENDING_APPROVAL).forEach(entry -> {
                fixture.approvePayment(entry);
                rowsByEntry.get(entry).endDate = LocalDate.MAX;
            });
        } else {
            var row = new ModelRow(
                    choice == 7 ? Entry.Type.RECOVERY : choice <= 12 ? Entry.Type.RESERVE : Entry.Type.PAYMENT,
                    random.nextInt(4) == 0 ? Entry.Kind.EXPENSE : Entry.Kind.INDEMNITY,
                    100 * random.nextInt(1, choice <= 12 ? 90 : 30),
                    LocalDate.ofEpochDay(random.nextLong(FIRST_DAY.toEpochDay(), today.toEpochDay() + 1)));
            StoredEntry entry = fixture.createEntry(row.type, row.kind, row.amount, row.date);
            if (choice >= 18) {
                fixture.addPendingPayment(entry);
                row.endDate = LocalDate.MIN;
            } else {
                fixture.postEntry(entry);
            }
            modelRows.add(row);
            rowsByEntry.put(entry, row);
        }
    }

    /** Returns one entry with {@code status}, or none. */
    private List<StoredEntry> pickEntry(Random random, Entry.Status status) {
        List<StoredEntry> candidates = fixture.entries.stream()
                .filter(entry -> entry.getStatus() == status && entry.getType() != Entry.Type.VOID)
                .toList();
        return candidates.isEmpty() ? List.of() : List.of(candidates.get(random.nextInt(candidates.size())));
    }

    private List<Integer> replayModel(LocalDate day) {
        int paid = 0;
        int recovered = 0;
        int[] outstandingByKind = new int[2];
        for (ModelRow row : modelRows.stream()
                .filter(row -> !row.date.isAfter(day) && row.endDate.isAfter(day))
                .sorted(Comparator.comparing(row -> row.date))
                .toList()) {
            int index = row.kind == Entry.Kind.INDEMNITY ? 0 : 1;
            if (row.type == Entry.Type.RESERVE) {
                outstandingByKind[index] = row.amount;
            } else if (row.type == Entry.Type.PAYMENT) {
                paid += row.amount;
                outstandingByKind[index] = Math.max(0, outstandingByKind[index] - row.amount);
            } else {
                recovered += row.amount;
            }
        }
        return List.of(paid, outstandingByKind[0] + outstandingByKind[1], recovered);
    }
}
