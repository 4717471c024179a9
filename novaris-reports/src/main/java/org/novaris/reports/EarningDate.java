package org.novaris.reports;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.novaris.platform.store.WriteTransaction;

/**
 * The day up to which a report without {@code asOf} earned premium. It is stored with the report's {@code knownAt},
 * because that instant does not determine it: the time zone is a setting, and recorded time stays ahead of a clock
 * that was set back.
 */
@Entity
@Table(name = "earning_date")
public class EarningDate {
    @Id
    @SuppressWarnings("UnusedVariable") // Hibernate reads the key.
    @Column(name = "known_at")
    private Instant knownAt;

    @Column(name = "business_date")
    private LocalDate businessDate;

    EarningDate() {}

    private EarningDate(Instant knownAt, LocalDate businessDate) {
        this.knownAt = knownAt;
        this.businessDate = businessDate;
    }

    /** The first call for a {@code knownAt} stores its day in {@code zone}, or today if that is earlier. */
    static LocalDate findOrCreate(WriteTransaction tx, Instant knownAt, ZoneId zone) {
        return tx.findById(EarningDate.class, knownAt)
                .orElseGet(() -> {
                    LocalDate day = LocalDate.ofInstant(knownAt, zone);
                    var created =
                            new EarningDate(knownAt, day.isAfter(tx.getBusinessDate()) ? tx.getBusinessDate() : day);
                    tx.insert(created);
                    return created;
                })
                .businessDate;
    }
}
