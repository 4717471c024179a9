package org.novaris.claims.event;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;

/** The free text of a claim event: a note, a reason or an attachment's name. It can contain personal data. */
@Entity
@Table(name = "claim_note")
public class ClaimNote {
    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "claim_id")
    private long claimId;

    @Column(name = "content")
    private String content;

    ClaimNote() {}

    ClaimNote(long id, long claimId, String content) {
        this.id = id;
        this.claimId = claimId;
        this.content = content;
    }
}
