package org.novaris.claims;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Json;
import org.novaris.api.Page;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.Note;
import org.novaris.api.event.ClaimEventData;
import org.novaris.api.event.CloudEvent;
import org.novaris.api.event.HistoryItem;
import org.novaris.platform.messaging.outbox.EventRenderer;
import org.novaris.platform.messaging.outbox.PublishedEvent;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.request.Caller;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.Paging;
import org.novaris.platform.store.Ranges;
import org.novaris.platform.store.ReadTransaction;

/** Reads claims. Staff can read all; a partner can read its own, without the fields derived from the policy. */
@ApplicationScoped
public class ClaimQueryService {

    @Inject
    Database database;

    @Inject
    EventRenderer eventRenderer;

    public Claim getClaim(Caller caller, ClaimNumber number) {
        ClaimAccess.requireStaffOrPartner(caller);
        StoredClaim claim = database.read(tx -> ClaimRepository.loadClaim(tx, number));
        if (!ClaimAccess.isStaff(caller) && !claim.isFrom(caller.account())) {
            throw ClaimRepository.createNotFoundError(number);
        }
        return ClaimMapper.toView(claim, caller);
    }

    /** Returns a page of the claim's events, oldest first. */
    public Page<HistoryItem> listHistory(Caller caller, ClaimNumber number, Paging paging) {
        return listEvents(caller, number, null, paging);
    }

    public Page<Note> listNotes(Caller caller, ClaimNumber number, Paging paging) {
        return listEvents(caller, number, ClaimEvent.NOTED.getType(), paging)
                .map(item ->
                        new Note(item.eventId(), requireNonNull(item.note()), item.recordedBy(), item.recordedAt()));
    }

    /** Applies {@code query} to the claim in a read transaction. Requires a staff role. */
    public <T> T queryClaim(Caller caller, ClaimNumber number, BiFunction<ReadTransaction, StoredClaim, T> query) {
        ClaimAccess.requireStaff(caller);
        return database.read(tx -> query.apply(tx, ClaimRepository.loadClaim(tx, number)));
    }

    private Page<HistoryItem> listEvents(Caller caller, ClaimNumber number, @Nullable String type, Paging paging) {
        return queryClaim(caller, number, (tx, claim) -> {
                    Page<StoredEvent> events =
                            paging.fetchPage(pageRequest -> tx.getRepository(ClaimHistoryRepository.class)
                                    .findByClaim(claim.getId(), Ranges.ofValue(String.class, type), pageRequest));
                    return new Page<>(eventRenderer.renderEvents(tx, events.items()), events.next());
                })
                .map(ClaimQueryService::toHistoryItem);
    }

    private static HistoryItem toHistoryItem(PublishedEvent published) {
        CloudEvent<ClaimEventData> event = Json.readValue(published.json(), ClaimEventData.EVENT);
        ClaimEventData data = event.data();
        Assessment assessment =
                ClaimEvent.isAssessmentType(event.type()) ? data.claim().assessment() : null;
        return new HistoryItem(
                event.id(),
                event.type(),
                event.time(),
                published.stored().getRecordedBy(),
                data.note(),
                assessment,
                data.transaction(),
                null);
    }
}
