package org.novaris.platform.messaging.outbox;

import static java.util.Objects.requireNonNullElse;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Json;
import org.novaris.api.PolicyNumber;
import org.novaris.api.event.CloudEvent;
import org.novaris.platform.store.Row;
import org.novaris.platform.trace.RequestId;
import org.novaris.platform.trace.RequestLog;

/**
 * An event in the outbox. It holds only what changed, and no personal data; {@link EventRenderer} rebuilds the
 * published form. Its id is the microsecond of its recording, incremented where needed to be unique, so ids ascend and
 * are not reused after a backup is restored.
 */
@Entity
@Table(name = "stored_event")
public class StoredEvent implements Row {
    public static final Comparator<StoredEvent> ID_ORDER = Comparator.comparingLong(StoredEvent::getId);

    @Id
    @Column(name = "id")
    private long id;

    @Column(name = "type")
    private String type;

    @Column(name = "policy_id")
    private @Nullable Long policyId;

    /** The CloudEvent's subject, which is the policy number at the time of the event. */
    @Column(name = "policy_number")
    private String policyNumber;

    @Column(name = "product")
    private @Nullable String product;

    @Column(name = "claim_id")
    private @Nullable Long claimId;

    @Column(name = "origin")
    private String origin;

    @Column(name = "unclaimed")
    private boolean unclaimed;

    @Column(name = "recorded_by")
    private String recordedBy;

    @Column(name = "request_id")
    private String requestId;

    @Column(name = "recorded_at")
    private Instant recordedAt;

    /** The SHA-256 digest of the CloudEvent as it was recorded. */
    @Column(name = "digest")
    private byte[] digest;

    /** {@link NewEvent#change} as JSON. */
    @Column(name = "body")
    private String body;

    StoredEvent() {}

    StoredEvent(long id, Instant time, NewEvent event) {
        this.id = id;
        this.type = event.type();
        this.policyId = event.policyId();
        this.policyNumber = event.policyNumber().value();
        this.product = event.product() == null ? null : event.product().value();
        this.claimId = event.claim() == null ? null : event.claim().id();
        this.origin = event.author().origin();
        this.unclaimed = event.unclaimed();
        this.recordedBy = event.author().account();
        this.requestId = RequestId.getCurrent();
        this.recordedAt = time;
        this.digest = DigestUtils.sha256(toJson(event.data()));
        this.body = Json.writeValue(event.change());
    }

    /** Returns the lowest id that an event recorded at or after {@code time} can have. */
    public static long calculateMinId(Instant time) {
        return time.getEpochSecond() * 1_000_000 + time.getNano() / 1000;
    }

    @Override
    public long getId() {
        return id;
    }

    public String getType() {
        return type;
    }

    public @Nullable Long getPolicyId() {
        return policyId;
    }

    public PolicyNumber getPolicyNumber() {
        return new PolicyNumber(policyNumber);
    }

    public @Nullable Long getClaimId() {
        return claimId;
    }

    public String getOrigin() {
        return origin;
    }

    public String getRecordedBy() {
        return recordedBy;
    }

    void logPublication(RequestLog log) {
        log.logStep(
                requestId,
                "event " + id + " published to the topic: " + type
                        + (claimId == null ? "" : " " + new ClaimNumber(claimId)));
    }

    public String getBody() {
        return body;
    }

    public <T> T parseBody(Class<T> bodyType) {
        return Json.readValue(body, bodyType);
    }

    /** Converts a row of format version 1, whose body is the whole CloudEvent. See {@link EventFormatUpgrade}. */
    public void replaceBody(Object change, @Nullable Long matchedPolicyId, Instant eventTime) {
        policyId = matchedPolicyId;
        recordedAt = eventTime;
        digest = DigestUtils.sha256(body);
        body = Json.writeValue(change);
    }

    public boolean hasDigestOf(String json) {
        return Arrays.equals(digest, DigestUtils.sha256(json));
    }

    /** Returns the CloudEvent with {@code data}. */
    final String toJson(Object data) {
        return Json.writeValue(
                new CloudEvent<>(Long.toString(id), type, new PolicyNumber(policyNumber), recordedAt, data));
    }

    /** Returns the message properties, which selectors can use. */
    public Map<String, String> getProperties() {
        Map<String, String> properties = new HashMap<>(Map.of(
                "eventType",
                type,
                "policyNumber",
                policyNumber,
                "product",
                requireNonNullElse(product, ""),
                "origin",
                origin,
                RequestId.PROPERTY,
                requestId));
        if (unclaimed) {
            properties.put("unclaimed", "true");
        }
        return properties;
    }
}
