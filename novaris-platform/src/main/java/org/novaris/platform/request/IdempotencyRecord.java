package org.novaris.platform.request;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.novaris.api.Json;
import org.novaris.platform.store.BatchLoader;

/** An account's idempotency key, with the fingerprint and the result of the first request that used it. */
@Entity
@Table(name = "used_key")
public class IdempotencyRecord {
    private static final BatchLoader<IdempotencyRecord, String> BY_ID =
            BatchLoader.createForColumn(IdempotencyRecord.class, "id", record -> record.id, String[]::new);

    @Id
    @Column(name = "id")
    private String id;

    @Column(name = "fingerprint")
    private String fingerprint;

    @Column(name = "result")
    private String result;

    IdempotencyRecord() {}

    IdempotencyRecord(String account, IdempotencyKey key, Object result) {
        this.id = createLoaderKey(account, key).value();
        this.fingerprint = key.fingerprint();
        this.result = Json.writeValue(result);
    }

    static BatchLoader.Key<IdempotencyRecord, String> createLoaderKey(String account, IdempotencyKey key) {
        return BY_ID.createKey(account + "\n" + key.value());
    }

    <T> T readResult(IdempotencyKey key, Class<T> type) {
        key.requireSameFingerprint(fingerprint);
        return Json.readValue(result, type);
    }
}
