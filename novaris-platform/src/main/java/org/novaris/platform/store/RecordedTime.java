package org.novaris.platform.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** The single row that holds the recorded time of the latest write, so that it increases even if a clock is set back. */
@Entity
@Table(name = "recorded_time")
public class RecordedTime extends VersionedEntity {
    @Id
    @Column(name = "id")
    private int id;

    @Column(name = "epoch_micros")
    private long epochMicros;

    RecordedTime() {}

    static RecordedTime loadRow(ReadTransaction tx) {
        return tx.findById(RecordedTime.class, 1).orElseThrow();
    }

    /** Returns the later of {@code wallClockTime} and one microsecond after the previous result. */
    Instant advanceTime(Instant wallClockTime) {
        epochMicros = Math.max(epochMicros + 1, ChronoUnit.MICROS.between(Instant.EPOCH, wallClockTime));
        return Instant.EPOCH.plus(epochMicros, ChronoUnit.MICROS);
    }
}
