package org.novaris.imports;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import org.novaris.api.Json;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.importing.ImportResult;
import org.novaris.platform.store.VersionedEntity;
import org.novaris.platform.store.WriteTransaction;

/** An import's latest progress or result. It counts as interrupted after {@code HEARTBEAT_TIMEOUT} without an update. */
@Entity
@Table(name = "stored_import")
public class StoredImport extends VersionedEntity {
    private static final Duration HEARTBEAT_TIMEOUT = Duration.ofSeconds(45);

    @Id
    @Column(name = "id")
    private String id;

    @Column(name = "result")
    private String result;

    @Column(name = "heard_at")
    private Instant heartbeatTime;

    StoredImport() {}

    StoredImport(ImportResult result, Instant heartbeatTime) {
        this.id = result.id();
        this.result = Json.writeValue(result);
        this.heartbeatTime = heartbeatTime;
    }

    void saveResult(WriteTransaction tx, ImportResult result, Instant heartbeatTime) {
        this.result = Json.writeValue(result);
        this.heartbeatTime = heartbeatTime;
        tx.update(this);
    }

    ImportResult getResult(Instant now) {
        if (isInterrupted(now)) {
            throw new Refusal(
                    ProblemType.IMPORT_INTERRUPTED,
                    "Import " + id
                            + " was interrupted; the server's log has the cause. The items that it stored are complete. Run it again to add the rest.");
        }
        return Json.readValue(result, ImportResult.class);
    }

    boolean isInterrupted(Instant now) {
        // A heartbeat that is further in the future than the timeout was stored while a clock was wrong.
        return Duration.between(heartbeatTime, now).abs().compareTo(HEARTBEAT_TIMEOUT) > 0
                && Json.readValue(result, ImportResult.class).status() != ImportResult.Status.DONE;
    }
}
