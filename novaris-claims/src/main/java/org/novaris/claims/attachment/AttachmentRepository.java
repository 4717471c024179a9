package org.novaris.claims.attachment;

import jakarta.data.page.CursoredPage;
import jakarta.data.page.PageRequest;
import jakarta.data.repository.OrderBy;
import jakarta.data.repository.Query;
import jakarta.data.repository.Repository;
import java.util.List;

/** The queries for {@link StoredAttachment} and {@link AttachmentChunk}. */
@Repository
interface AttachmentRepository {
    @Query("where claimId = :claimId")
    @OrderBy("id")
    CursoredPage<StoredAttachment> findByClaim(long claimId, PageRequest pageRequest);

    @Query("select id from AttachmentChunk where attachmentId = :attachmentId order by id")
    List<Long> findChunkIds(long attachmentId);
}
