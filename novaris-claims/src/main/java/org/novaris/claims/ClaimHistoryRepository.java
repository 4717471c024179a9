package org.novaris.claims;

import jakarta.data.page.CursoredPage;
import jakarta.data.page.PageRequest;
import jakarta.data.repository.Find;
import jakarta.data.repository.OrderBy;
import jakarta.data.repository.Repository;
import org.hibernate.query.range.Range;
import org.novaris.platform.messaging.outbox.StoredEvent;

/** Pages through the events of one claim. */
@Repository
interface ClaimHistoryRepository {
    @Find
    @OrderBy("id")
    CursoredPage<StoredEvent> findByClaim(Long claimId, Range<String> type, PageRequest pageRequest);
}
