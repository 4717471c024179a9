package org.novaris.notification.document;

import jakarta.data.page.CursoredPage;
import jakarta.data.page.PageRequest;
import jakarta.data.repository.OrderBy;
import jakarta.data.repository.Query;
import jakarta.data.repository.Repository;
import org.novaris.policy.StoredPolicy;

/** The queries on {@link StoredDocument}. */
@Repository
interface DocumentRepository {
    @Query("from StoredDocument it where " + StoredPolicy.EVENT_CONDITION)
    @OrderBy("id")
    CursoredPage<StoredDocument> findByPolicy(String policyNumber, PageRequest pageRequest);
}
