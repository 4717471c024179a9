package org.novaris.imports;

import static java.util.Objects.requireNonNullElse;
import static org.novaris.api.TextNormalizer.normalizeIdentifier;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.novaris.platform.store.VersionedEntity;

/** Records the import of a ledger row, so that a later file can be compared with it. */
@Entity
@Table(name = "imported_entry")
public class ImportedEntry extends VersionedEntity {
    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "claim_id")
    private long claimId;

    @Column(name = "entry_id")
    private @Nullable String entryId;

    @Column(name = "content")
    private String content;

    @Column(name = "payee")
    private @Nullable String payee;

    @Column(name = "unused_columns")
    private long unusedColumnsChecksum;

    ImportedEntry() {}

    /** @param payee the ledger entry's payee, without the normalization that {@code identity} applies */
    ImportedEntry(long id, long claimId, EntryIdentity identity, @Nullable String payee) {
        this.id = id;
        this.claimId = claimId;
        this.entryId = identity.entryId();
        this.content = identity.content().toStoredText();
        this.payee = payee;
        this.unusedColumnsChecksum = identity.unusedColumnsChecksum();
    }

    long getId() {
        return id;
    }

    long getClaimId() {
        return claimId;
    }

    @Nullable
    String getEntryId() {
        return entryId == null ? null : normalizeIdentifier(entryId);
    }

    void setEntryId(String entryId) {
        this.entryId = entryId;
    }

    /** Whether {@code row}, which has this record's {@code entryId}, also has its claim, content and payee. */
    boolean isRepeatedBy(long rowClaimId, EntryIdentity row) {
        return claimId == rowClaimId
                && normalizeIdentifier(content)
                        .equals(normalizeIdentifier(row.content().toStoredText()))
                && !row.hasConflictingPayee(toIdentity(row.content()));
    }

    EntryIdentity toIdentity(EntryContent entryContent) {
        return new EntryIdentity(entryContent, payee, getEntryId(), unusedColumnsChecksum, false);
    }

    /** Equals the {@link #createJoinKey} of the ledger entry that was posted for this row. */
    List<String> getJoinKey() {
        return List.of(normalizeIdentifier(content), requireNonNullElse(payee, ""));
    }

    static List<String> createJoinKey(EntryContent content, @Nullable String payee) {
        return List.of(normalizeIdentifier(content.toStoredText()), requireNonNullElse(payee, ""));
    }
}
