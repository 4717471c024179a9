package org.novaris.notification.document;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;

/** An embedded font stream, whose primary key is a digest of its bytes. */
@Entity
@Table(name = "stored_font")
public class StoredFont {
    @Id
    @Column(name = "id")
    private UUID id;

    @Column(name = "program")
    private byte[] program;

    StoredFont() {}

    StoredFont(byte[] program) {
        this.id = UUID.nameUUIDFromBytes(program);
        this.program = program;
    }

    UUID getId() {
        return id;
    }

    byte[] getProgram() {
        return program;
    }
}
