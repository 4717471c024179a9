package org.novaris.notification.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;
import java.util.UUID;
import org.novaris.api.event.Document;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.platform.store.Row;

/**
 * A PDF whose primary key is its event's id, so an event has at most one. Its last stream is a font that makes up more
 * than half of its size and is identical in many documents, so that stream is stored once as a {@link StoredFont}.
 */
@Entity
@Table(name = "stored_document")
public class StoredDocument implements Row {
    static final BatchLoader<StoredDocument, Long> BY_ID = BatchLoader.createForId(StoredDocument.class);

    @SuppressWarnings("ArrayRecordComponent") // The record's equals method is never called.
    record Parts(byte[] pdfWithoutFont, int fontOffset, StoredFont font) {
        /** Splits {@code pdf} at its last stream. Inserting {@code font} at {@code fontOffset} restores the bytes. */
        static Parts of(byte[] pdf) {
            String text = new String(pdf, ISO_8859_1);
            int end = Math.max(0, text.lastIndexOf("endstream"));
            int start = Math.max(0, text.lastIndexOf("stream", end - 1));
            byte[] pdfWithoutFont = (text.substring(0, start) + text.substring(end)).getBytes(ISO_8859_1);
            return new Parts(pdfWithoutFont, start, new StoredFont(Arrays.copyOfRange(pdf, start, end)));
        }
    }

    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "type")
    private String type;

    @Column(name = "created_at")
    private Instant createdAt;

    @Column(name = "rest")
    private byte[] pdfWithoutFont;

    @Column(name = "font_at")
    private int fontOffset;

    @Column(name = "font")
    private UUID fontId;

    StoredDocument() {}

    StoredDocument(long eventId, String type, Instant createdAt, Parts pdf) {
        this.id = eventId;
        this.type = type;
        this.createdAt = createdAt;
        this.pdfWithoutFont = pdf.pdfWithoutFont();
        this.fontOffset = pdf.fontOffset();
        this.fontId = pdf.font().getId();
    }

    @Override
    public long getId() {
        return id;
    }

    byte[] assemblePdf(ReadTransaction tx) {
        byte[] program = tx.findById(StoredFont.class, fontId).orElseThrow().getProgram();
        return ByteBuffer.allocate(pdfWithoutFont.length + program.length)
                .put(pdfWithoutFont, 0, fontOffset)
                .put(program)
                .put(pdfWithoutFont, fontOffset, pdfWithoutFont.length - fontOffset)
                .array();
    }

    Document toDocument() {
        return new Document(Long.toString(id), type, Long.toString(id), createdAt);
    }
}
