package org.novaris.claims.ledger;

import jakarta.data.page.CursoredPage;
import jakarta.data.page.PageRequest;
import jakarta.data.repository.OrderBy;
import jakarta.data.repository.Query;
import jakarta.data.repository.Repository;

/** Pages through {@link StoredEntry} rows. {@link LedgerRepository} loads whole ledgers. */
@Repository
public interface EntryRepository {
    @Query("where claimId = :claimId")
    @OrderBy("id")
    CursoredPage<StoredEntry> findByClaim(long claimId, PageRequest pageRequest);
}
