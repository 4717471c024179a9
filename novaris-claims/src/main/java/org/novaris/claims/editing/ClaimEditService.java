package org.novaris.claims.editing;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.PolicyNumber;
import org.novaris.claims.ClaimAccess;
import org.novaris.claims.ClaimRepository;
import org.novaris.claims.Deadlines;
import org.novaris.claims.LossNotice;
import org.novaris.claims.StoredClaim;
import org.novaris.platform.messaging.outbox.Author;
import org.novaris.platform.messaging.outbox.Outbox;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.Idempotency;
import org.novaris.platform.request.RequestValidator;
import org.novaris.platform.store.NumberGaps;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.policy.TimelineRepository;
import org.novaris.policy.timeline.Timeline;

/** Creates the {@link ClaimEditor} through which a new or stored claim is changed. */
@ApplicationScoped
public class ClaimEditService {
    @Inject
    Idempotency idempotency;

    @Inject
    RequestValidator validator;

    @Inject
    NumberGaps numberGaps;

    @Inject
    TimelineRepository timelines;

    @Inject
    Outbox outbox;

    @Inject
    @ConfigProperty(name = "novaris.deadline.action.days")
    int actionDays;

    @Inject
    @ConfigProperty(name = "novaris.deadline.decision.days")
    int decisionDays;

    /**
     * Runs {@code operation} idempotently in a write transaction, after checking the caller's role, {@code request} and
     * the expected version, and after updating a stale assessment.
     */
    public <T> T editClaim(
            Caller caller,
            ClaimNumber number,
            Object request,
            Class<T> resultType,
            Function<ClaimEditor, T> operation) {
        ClaimAccess.requireStaff(caller);
        validator.validateRequest(request);
        return idempotency.executeIdempotently(caller, resultType, tx -> {
            StoredClaim claim = ClaimRepository.loadClaim(tx, number);
            caller.requireVersionMatch("Claim " + number, claim.getVersion());
            ClaimEditor editor = openEditor(tx, claim, Author.of(caller));
            editor.reassessIfStale();
            return operation.apply(editor);
        });
    }

    public ClaimEditor openEditor(WriteTransaction tx, StoredClaim claim, Author author) {
        return openEditor(tx, claim, timelines.loadTimeline(tx, claim.getPolicyNumber()), author);
    }

    public ClaimEditor openEditor(WriteTransaction tx, StoredClaim claim, Timeline timeline, Author author) {
        return new ClaimEditor(tx, outbox, getDeadlines(), claim, timeline, author);
    }

    /** Returns an editor for each of {@code claims}, and loads their policies with one query. */
    public List<ClaimEditor> openEditors(WriteTransaction tx, List<StoredClaim> claims, Author author) {
        Map<PolicyNumber, Timeline> policies = timelines.loadTimelines(
                tx, claims.stream().map(StoredClaim::getPolicyNumber).collect(Collectors.toSet()));
        return claims.stream()
                .map(claim -> openEditor(tx, claim, requireNonNull(policies.get(claim.getPolicyNumber())), author))
                .toList();
    }

    /** Returns the editor of a new claim, which is assessed but not yet persisted. */
    public ClaimEditor createClaim(
            WriteTransaction tx, LossNotice notice, @Nullable LocalDate noticeDate, Timeline timeline, Author author) {
        var claim = new StoredClaim(
                tx.allocateId(StoredClaim.class, numberGaps.getFirstNumberAfterGaps(tx)),
                notice,
                noticeDate,
                getDeadlines(),
                tx.getRecordedTime());
        ClaimEditor editor = openEditor(tx, claim, timeline, author);
        editor.assessClaim(timeline);
        return editor;
    }

    private Deadlines getDeadlines() {
        return new Deadlines(actionDays, decisionDays);
    }
}
