package org.novaris.claims.ledger;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Currency;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Code;
import org.novaris.api.Money;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.EntryRequest;
import org.novaris.api.claim.Totals;
import org.novaris.platform.store.Row;
import org.novaris.platform.store.VersionedEntity;

/** A ledger entry. Only its status is mutable; an incorrect entry is reversed by a new entry of type VOID. */
@Entity
@Table(name = "stored_entry")
public class StoredEntry extends VersionedEntity implements Row {
    /** The kind and coverage of an entry. A payment reduces only the reserve that has the same key. */
    public record ReserveKey(Entry.Kind kind, @Nullable String coverage) {
        static ReserveKey ofIndemnity(Code coverage) {
            return new ReserveKey(Entry.Kind.INDEMNITY, coverage.value());
        }

        public EntryRequest createRequest(Entry.Type type, BigDecimal amount, LocalDate date, String reason) {
            return new EntryRequest(
                    type, kind, coverage == null ? null : new Code(coverage), amount, date, null, false, reason);
        }
    }

    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "claim_id")
    private long claimId;

    @Enumerated(EnumType.STRING)
    @Column(name = "type")
    private Entry.Type type;

    @Enumerated(EnumType.STRING)
    @Column(name = "kind")
    private Entry.Kind kind;

    @Column(name = "coverage")
    private @Nullable String coverage;

    @Column(name = "amount")
    private BigDecimal amount;

    @Column(name = "entry_date")
    private LocalDate entryDate;

    @Column(name = "payee")
    private @Nullable String payee;

    @Column(name = "ex_gratia")
    private boolean exGratia;

    @Column(name = "reason")
    private @Nullable String reason;

    @Column(name = "voids")
    private @Nullable Long voidedEntryId;

    @Column(name = "recorded_by")
    private String recordedBy;

    @Column(name = "recorded_at")
    private Instant recordedAt;

    @Enumerated(EnumType.STRING)
    @Column(name = "status")
    private Entry.Status status = Entry.Status.PENDING_APPROVAL;

    @Column(name = "decided_by")
    private @Nullable String decidedBy;

    @SuppressWarnings("UnusedVariable") // The audit record of when an approval posted the payment.
    @Column(name = "posted_at")
    private @Nullable Instant postedAt;

    /** The first day whose balances include this entry. {@code entryDate} orders it among the other entries. */
    @Column(name = "accounting_date")
    private LocalDate accountingDate;

    @Column(name = "closure_release")
    private boolean closureRelease;

    StoredEntry() {}

    /** Creates an entry that is not yet posted. Its date defaults to {@code today}. */
    public StoredEntry(long id, long claimId, EntryRequest request, LocalDate today, String author, Instant now) {
        this.id = id;
        this.claimId = claimId;
        this.type = request.type();
        this.kind = request.kind();
        this.coverage = request.coverage() == null ? null : request.coverage().value();
        this.amount = request.amount();
        this.entryDate = requireNonNullElse(request.date(), today);
        this.accountingDate = entryDate;
        this.payee = request.payee();
        this.exGratia = request.exGratia();
        this.reason = request.reason();
        this.recordedBy = author;
        this.recordedAt = now;
    }

    @Override
    public long getId() {
        return id;
    }

    long getClaimId() {
        return claimId;
    }

    public LocalDate getEntryDate() {
        return entryDate;
    }

    public Entry.Type getType() {
        return type;
    }

    public Entry.Status getStatus() {
        return status;
    }

    public ReserveKey getReserveKey() {
        return new ReserveKey(kind, coverage);
    }

    public BigDecimal getAmount() {
        return amount;
    }

    public boolean isExGratia() {
        return exGratia;
    }

    public boolean isIndemnityPayment() {
        return type == Entry.Type.PAYMENT && kind == Entry.Kind.INDEMNITY;
    }

    public String getRecordedBy() {
        return recordedBy;
    }

    LocalDate getAccountingDate() {
        return accountingDate;
    }

    @Nullable
    Long getVoidedEntryId() {
        return voidedEntryId;
    }

    boolean isClosureRelease() {
        return closureRelease;
    }

    public void markAsClosureRelease() {
        closureRelease = true;
    }

    void markAsPosted(Instant now) {
        status = Entry.Status.POSTED;
        postedAt = now;
    }

    /** Makes this entry the void of {@code target}, and sets the status of {@code target} to VOIDED. */
    public void markAsVoidOf(StoredEntry target) {
        target.status = Entry.Status.VOIDED;
        voidedEntryId = target.id;
    }

    public void recordDecision(String account, Entry.Status outcome) {
        decidedBy = account;
        status = outcome;
    }

    public Entry toView(@Nullable Currency currency, @Nullable Totals totals) {
        return new Entry(
                Long.toString(id),
                type,
                kind,
                coverage == null ? null : new Code(coverage),
                Money.written(amount, currency),
                entryDate,
                status,
                payee,
                exGratia,
                reason,
                voidedEntryId == null ? null : voidedEntryId.toString(),
                recordedBy,
                recordedAt,
                decidedBy,
                totals);
    }
}
