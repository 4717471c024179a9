package org.novaris.claims.attachment;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.novaris.api.claim.Attachment;
import org.novaris.claims.StoredClaim;
import org.novaris.platform.store.Row;

/** An attachment's metadata. Its content is in {@link AttachmentChunk}s. */
@Entity
@Table(name = "stored_attachment")
public class StoredAttachment implements Row {
    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "claim_id")
    private long claimId;

    @Column(name = "file_name")
    private String fileName;

    @Column(name = "size")
    private long size;

    @Column(name = "recorded_by")
    private String recordedBy;

    @Column(name = "recorded_at")
    private Instant recordedAt;

    StoredAttachment() {}

    StoredAttachment(long id, long claimId, String fileName, long size, String recordedBy, Instant recordedAt) {
        this.id = id;
        this.claimId = claimId;
        this.fileName = fileName;
        this.size = size;
        this.recordedBy = recordedBy;
        this.recordedAt = recordedAt;
    }

    @Override
    public long getId() {
        return id;
    }

    boolean isAttachedTo(StoredClaim claim) {
        return claimId == claim.getId();
    }

    Attachment toView() {
        return new Attachment(Long.toString(id), fileName, size, recordedBy, recordedAt);
    }
}
