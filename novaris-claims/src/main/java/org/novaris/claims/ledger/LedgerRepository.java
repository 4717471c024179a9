package org.novaris.claims.ledger;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.novaris.api.Code;
import org.novaris.api.claim.Entry;
import org.novaris.api.policy.Policy;
import org.novaris.claims.StoredClaim;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.Row;
import org.novaris.platform.store.WriteTransaction;

/** The queries for {@link StoredEntry}, {@link PastClosure} and {@link LedgerMovement}. */
public final class LedgerRepository {
    private static final String SELECT_PAID_BY_LOSS_DATE = """
            select c.reportFields.lossDate, sum(e.amount) from StoredClaim c join StoredEntry e on e.claimId = c.id
            where c.policyKey = :policyKey and c.hasEntries = true
                and (c.reportFields.policyNumber = :policy or c.policyVersion = 0)
                and c.reportFields.lossDate >= :start and c.reportFields.lossDate < :end
                and c.reportFields.currency = :currency
                and e.type = :type and e.status = :status and e.kind = :kind and e.coverage = :coverage
            group by c.reportFields.lossDate""";

    record PaidOnLossDate(LocalDate lossDate, BigDecimal amount) {}

    private LedgerRepository() {}

    public static Ledger loadLedger(ReadTransaction tx, StoredClaim claim) {
        return requireNonNull(loadLedgers(tx, List.of(claim)).get(claim.getId()));
    }

    /** Loads the ledgers of {@code claims} by claim id, with one query for entries and one for past closures. */
    public static Map<Long, Ledger> loadLedgers(ReadTransaction tx, Collection<StoredClaim> claims) {
        Map<Long, List<StoredEntry>> entries =
                findByClaims(tx, StoredEntry.class, claims).collect(groupingBy(StoredEntry::getClaimId));
        Map<Long, List<ReserveRelease>> pastReleases = findByClaims(tx, PastClosure.class, claims)
                .collect(groupingBy(
                        PastClosure::getClaimId, Collectors.mapping(PastClosure::toRelease, Collectors.toList())));
        return claims.stream()
                .collect(Collectors.toMap(
                        StoredClaim::getId,
                        claim -> new Ledger(
                                entries.getOrDefault(claim.getId(), List.of()),
                                pastReleases.getOrDefault(claim.getId(), List.of()),
                                claim.getClosedDate())));
    }

    /** Sums the stored movements of {@code claims} by claim id. A claim without movements is absent. */
    public static Map<Long, Movements> loadMovements(ReadTransaction tx, Collection<StoredClaim> claims) {
        Map<Long, Movements> movements = new HashMap<>();
        findByClaims(tx, LedgerMovement.class, claims)
                .forEach(row -> row.addToMovements(movements.computeIfAbsent(row.getClaimId(), _ -> new Movements())));
        return movements;
    }

    public static void insertMovements(WriteTransaction tx, long claimId, Movements movements) {
        movements.forEachChange((key, change) -> tx.insert(
                new LedgerMovement(tx.allocateId(LedgerMovement.class), claimId, key, change, tx.getRecordedTime())));
    }

    /** Returns the id of the newest entry of any claim, or zero. */
    public static long getMaxEntryId(ReadTransaction tx) {
        return tx.getMaxId(StoredEntry.class);
    }

    /** Sums the posted indemnity on {@code coverage} for each loss date within the dates of the policy's term. */
    static List<PaidOnLossDate> sumPaidByLossDate(ReadTransaction tx, Policy policy, Code coverage) {
        return tx.getSession()
                .createSelectionQuery(SELECT_PAID_BY_LOSS_DATE, PaidOnLossDate.class)
                .setParameter("policyKey", policy.policyNumber().toKey())
                .setParameter("policy", policy.policyNumber().value())
                .setParameter("start", policy.effectiveDate())
                .setParameter("end", policy.expirationDate())
                .setParameter("currency", policy.currency().getCurrencyCode())
                .setParameter("type", Entry.Type.PAYMENT)
                .setParameter("status", Entry.Status.POSTED)
                .setParameter("kind", Entry.Kind.INDEMNITY)
                .setParameter("coverage", coverage.value())
                .getResultList();
    }

    /** Returns the rows of {@code entity} that belong to one of {@code claims}, in ascending order of id. */
    private static <T extends Row> Stream<T> findByClaims(
            ReadTransaction tx, Class<T> entity, Collection<StoredClaim> claims) {
        return tx
                .findByColumnValues(
                        entity,
                        "claim_id",
                        claims.stream().map(StoredClaim::getId).toArray(Long[]::new))
                .stream()
                .sorted(Comparator.comparingLong(Row::getId));
    }
}
