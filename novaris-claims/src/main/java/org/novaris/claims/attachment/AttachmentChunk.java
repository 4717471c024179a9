package org.novaris.claims.attachment;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** A chunk of an attachment's content. The chunks are concatenated in ascending order of {@code id}. */
@Entity
@Table(name = "attachment_chunk")
public class AttachmentChunk {
    static final int MAX_BYTES = 256 * 1024;

    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "attachment_id")
    private long attachmentId;

    @Column(name = "content")
    private byte[] content;

    AttachmentChunk() {}

    AttachmentChunk(long id, long attachmentId, byte[] content) {
        this.id = id;
        this.attachmentId = attachmentId;
        this.content = content;
    }

    byte[] getContent() {
        return content;
    }
}
