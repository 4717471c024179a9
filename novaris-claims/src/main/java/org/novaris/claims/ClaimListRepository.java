package org.novaris.claims;

import jakarta.data.Limit;
import jakarta.data.page.CursoredPage;
import jakarta.data.page.PageRequest;
import jakarta.data.repository.OrderBy;
import jakarta.data.repository.Query;
import jakarta.data.repository.Repository;
import java.time.LocalDate;
import java.util.List;

/** The HQL queries that list {@link StoredClaim} rows or their ids. */
@Repository
public interface ClaimListRepository {
    @Query("where id <= :maxId order by id desc")
    List<StoredClaim> findNewestFirst(long maxId, Limit limit);

    @Query("select id from StoredClaim where lookupKey in :lookupKeys")
    List<Long> findIdsByLookupKeys(List<String> lookupKeys);

    /** Unless {@code anySpelling} is set, omits the claims of other policies whose numbers have the same key. */
    @Query("""
            select id from StoredClaim where policyKey = :policyKey
                and (:anySpelling = true or reportFields.policyNumber = :policyNumber or policyVersion = 0)""")
    List<Long> findIdsByPolicy(String policyKey, String policyNumber, boolean anySpelling);

    /** Returns the policy's claims that have ledger entries and the flag named {@code flagName}. */
    @Query("""
            where policyKey = :policyKey and hasEntries = true and reportFields.policyNumber = :policyNumber
                and locate(:flagName, flags) > 0""")
    List<StoredClaim> findByFlag(String policyKey, String policyNumber, String flagName, Limit limit);

    /** Returns the unmatched claims, and those in the date range that were assessed before {@code policyVersion}. */
    @Query("""
            where policyKey = :policyKey and (:anySpelling = true or reportFields.policyNumber = :policyNumber)
                and policyVersion < :policyVersion
                and (policyVersion = 0 or reportFields.lossDate >= :startDate and reportFields.lossDate < :endDate)""")
    @OrderBy("id")
    CursoredPage<StoredClaim> findAssessedBefore(
            String policyKey,
            String policyNumber,
            boolean anySpelling,
            int policyVersion,
            LocalDate startDate,
            LocalDate endDate,
            PageRequest pageRequest);
}
