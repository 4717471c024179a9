package org.novaris.intake;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.Problem;
import org.novaris.api.Refusal;
import org.novaris.platform.store.VersionedEntity;

/** A submission that got 202, or that a partner sent to the broker. It is pending until it is registered or rejected. */
@Entity
@Table(name = "stored_submission")
public class StoredSubmission extends VersionedEntity {
    @Id
    @Column(name = "id")
    private UUID id;

    @Column(name = "submission")
    private String submissionJson;

    /** The time at which its message was last sent; null once it has an outcome. */
    @Column(name = "sent_at")
    private @Nullable Instant sentAt;

    /** The problem that rejected it; null while it is pending, and if its claim was registered. */
    @Column(name = "problem")
    private @Nullable String problemJson;

    StoredSubmission() {}

    StoredSubmission(Submission submission, Instant sentAt) {
        this.id = submission.getId();
        this.submissionJson = Json.writeValue(submission);
        this.sentAt = sentAt;
    }

    UUID getId() {
        return id;
    }

    Submission getSubmission() {
        return Json.readValue(submissionJson, Submission.class);
    }

    Optional<Problem> getProblem() {
        return Optional.ofNullable(problemJson).map(json -> Json.readValue(json, Problem.class));
    }

    /** Throws a {@link Refusal} if {@code other}, which has the same idempotency key, is a different request. */
    void requireSameRequest(Submission other) {
        requireNonNull(other.getCaller().key())
                .requireSameFingerprint(
                        requireNonNull(getSubmission().getCaller().key()).fingerprint());
    }

    /** Replaces a rejected submission with a new one that has the same idempotency key. */
    void replaceSubmission(Submission replacement, Instant now) {
        submissionJson = Json.writeValue(replacement);
        problemJson = null;
        sentAt = now;
    }

    void markResent(Instant now) {
        sentAt = now;
    }

    boolean hasOutcome(@Nullable Problem problem) {
        return sentAt == null && getProblem().equals(Optional.ofNullable(problem));
    }

    /** @param problem null if the claim was registered */
    void setOutcome(@Nullable Problem problem) {
        sentAt = null;
        problemJson = problem == null ? null : Json.writeValue(problem);
    }
}
