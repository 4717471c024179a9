package org.novaris.platform.messaging.delivery;

import jakarta.data.Limit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.novaris.api.Page;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.ops.Count;
import org.novaris.api.ops.DeadLetter;
import org.novaris.common.account.Role;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.Idempotency;
import org.novaris.platform.request.RequestValidator;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.Paging;

/** Stores the messages that failed permanently, and lets an operator list, replay and discard them. */
@ApplicationScoped
public class DeadLetterService {
    private static final Logger LOG = Logger.getLogger(DeadLetterService.class.getName());

    @Inject
    Database database;

    @Inject
    Idempotency idempotency;

    @Inject
    RequestValidator validator;

    @Inject
    DeadLetterSender sender;

    /** Stores nothing if {@code source} already has a dead letter with this message id, as after a redelivery. */
    void storeDeadLetter(String source, Delivery delivery, String cause) {
        String messageId = StoredDeadLetter.sanitizeText(delivery.messageId());
        database.writeWithoutResult(tx -> {
            if (tx.getRepository(DeadLetterRepository.class)
                    .findByMessageId(source, messageId)
                    .isEmpty()) {
                var letter = new StoredDeadLetter(
                        tx.allocateId(StoredDeadLetter.class), source, delivery, cause, tx.getRecordedTime());
                tx.insert(letter);
                tx.insert(new DeadLetterMessage(letter, delivery));
            }
        });
        LOG.warning(() -> "A message of request %s is now a dead letter of %s."
                .formatted(delivery.requestId(), StoredDeadLetter.sanitizeText(source)));
    }

    public Page<DeadLetter> listDeadLetters(
            Caller caller, DeadLetter.Status status, DeadLetter.Selection selection, Paging paging) {
        caller.requireAnyRole(Role.OPERATOR);
        return findPage(status, selection, paging).map(StoredDeadLetter::toDeadLetter);
    }

    /** Groups the waiting dead letters by source and cause, with the largest group first. */
    public List<DeadLetter.Group> listGroups(Caller caller) {
        caller.requireAnyRole(Role.OPERATOR);
        return database.read(tx -> tx.getRepository(DeadLetterRepository.class)
                .findLargestGroups(DeadLetter.Status.WAITING, Limit.of(Paging.MAX_LIMIT)));
    }

    public Count discardDeadLetters(Caller caller, DeadLetter.Selection selection) {
        validateSelection(caller, selection);
        return idempotency.executeResumableWork(
                caller,
                Count.class,
                () -> new Count(streamWaitingPages(selection)
                        .map(letters ->
                                letters.stream().map(StoredDeadLetter::getId).toList())
                        .mapToLong(ids -> resolveDeadLetters(caller, ids, DeadLetter.Status.DISCARDED))
                        .sum()));
    }

    /** Sends each selected dead letter to the queue on which it failed, and marks it once the broker has accepted it. */
    public Count replayDeadLetters(Caller caller, DeadLetter.Selection selection) {
        validateSelection(caller, selection);
        return idempotency.executeResumableWork(caller, Count.class, () -> replayAllPages(caller, selection));
    }

    /** Reads the newest first, so that a message that fails again immediately is not replayed a second time. */
    private Count replayAllPages(Caller caller, DeadLetter.Selection selection) {
        boolean hasSkipped = false;
        long replayedCount = 0;
        for (var pages = streamWaitingPages(selection).iterator(); pages.hasNext(); ) {
            List<StoredDeadLetter> letters = pages.next();
            List<Long> sentIds = new CopyOnWriteArrayList<>();
            try {
                sender.sendDeadLetters(letters, sentIds::add);
            } finally {
                // After a failure or timeout, a retry must not send these messages again.
                replayedCount += resolveDeadLetters(caller, List.copyOf(sentIds), DeadLetter.Status.REPLAYED);
            }
            hasSkipped |= sentIds.size() < letters.size();
        }
        if (hasSkipped && replayedCount == 0) {
            throw new Refusal(
                    ProblemType.DEAD_LETTER_NOT_REPLAYABLE,
                    "The subscriber that failed has no queue, and sending to the topic would reach every subscriber."
                            + " Publish the events again with /api/ops/replays, then discard the dead letters.");
        }
        return new Count(replayedCount);
    }

    private void validateSelection(Caller caller, DeadLetter.Selection selection) {
        caller.requireAnyRole(Role.OPERATOR);
        validator.validateRequest(selection);
        if (selection.ids() == null && selection.source() == null && selection.cause() == null) {
            throw Refusal.ofInvalidField("ids", "or source or cause is required");
        }
    }

    private long resolveDeadLetters(Caller caller, List<Long> ids, DeadLetter.Status newStatus) {
        return database.updateInChunks(
                StoredDeadLetter.class, ids, (letter, now) -> letter.markResolved(newStatus, caller.account(), now));
    }

    private Stream<List<StoredDeadLetter>> streamWaitingPages(DeadLetter.Selection selection) {
        return Paging.FIRST_PAGE.streamPages(paging -> findPage(DeadLetter.Status.WAITING, selection, paging));
    }

    private Page<StoredDeadLetter> findPage(DeadLetter.Status status, DeadLetter.Selection selection, Paging paging) {
        return database.read(
                tx -> tx.getRepository(DeadLetterRepository.class).findSelected(status, selection, paging));
    }
}
