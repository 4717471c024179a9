package org.novaris.notification.mail;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.novaris.api.event.ClaimEventData;
import org.novaris.api.event.PolicyEventData;
import org.novaris.api.policy.Holder;
import org.novaris.claims.ClaimRepository;
import org.novaris.claims.StoredClaim;
import org.novaris.notification.template.TemplateCatalog;
import org.novaris.notification.template.TemplateException;
import org.novaris.platform.messaging.outbox.EventRenderer;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.store.BatchLoader;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.policy.TimelineRepository;

/**
 * Sets an e-mail's recipient and text from the current policy and claim, or withdraws it. This runs in the write that
 * leases the e-mail, so no change can commit between the check and the decision to send.
 */
@ApplicationScoped
class MailComposer {

    @Inject
    TimelineRepository timelines;

    @Inject
    TemplateCatalog templateCatalog;

    @Inject
    EventRenderer eventRenderer;

    /** Returns the keys that composing the letter about {@code event} reads, so that the batch can prefetch them. */
    static List<BatchLoader.Key<?, ?>> listKeys(MailEvent event) {
        BatchLoader.Key<?, ?> timelineKey =
                TimelineRepository.createBatchKey(event.event().subject());
        return event.event().data() instanceof ClaimEventData data
                ? List.of(
                        timelineKey,
                        ClaimRepository.BY_ID.createKey(
                                data.claim().claimNumber().id()))
                : List.of(timelineKey);
    }

    /** Returns a new, unsaved e-mail for {@code event}, or empty if the event needs none. */
    Optional<StoredMail> createMail(WriteTransaction tx, MailEvent event) {
        Draft draft;
        if (event.event().data() instanceof ClaimEventData data) {
            ClaimLetters letters = loadClaimLetters(tx, event, data);
            if (!letters.replaceEarlierLetters()) {
                return Optional.empty();
            }
            draft = letters.createDraft();
        } else {
            draft = createDraft(tx, event);
        }
        var mail = new StoredMail(event.event(), tx);
        if (draft instanceof Draft.Superseded) {
            // The history shows what the letter would have said.
            renderLetter(tx, mail, event, event.fields());
        }
        applyDraft(tx, mail, event, draft);
        return Optional.of(mail);
    }

    /** Composes and stores each of {@code leased} again, and returns those that are to be sent now. */
    List<StoredMail> prepareForSending(WriteTransaction tx, List<StoredMail> leased) {
        Map<Long, MailEvent> events = loadEvents(tx, leased);
        events.values().forEach(event -> listKeys(event).forEach(tx::declareKey));
        List<StoredMail> ready = new ArrayList<>();
        for (StoredMail mail : leased) {
            recomposeMail(tx, mail, events.get(mail.getId()));
            if (mail.tryBeginAttempt()) {
                ready.add(mail);
            }
            mail.saveChanges(tx);
        }
        return ready;
    }

    /** Updates {@code mail} without storing it. */
    void recomposeMail(WriteTransaction tx, StoredMail mail) {
        recomposeMail(tx, mail, loadEvents(tx, List.of(mail)).get(mail.getId()));
    }

    private void recomposeMail(WriteTransaction tx, StoredMail mail, @Nullable MailEvent event) {
        if (event == null) {
            mail.markWithdrawn("The database holds no event with this e-mail's id.");
        } else if (!templateCatalog.getTemplates().hasTemplate(event.getTemplateName())) {
            mail.markWithdrawn("The template " + event.getTemplateName() + ".txt has been removed.");
        } else {
            applyDraft(tx, mail, event, createDraft(tx, event));
        }
    }

    private Map<Long, MailEvent> loadEvents(WriteTransaction tx, List<StoredMail> mails) {
        List<StoredEvent> events = tx.findByColumnValues(
                StoredEvent.class, "id", mails.stream().map(StoredMail::getId).toArray(Long[]::new));
        return eventRenderer.renderEvents(tx, events).stream()
                .map(event -> MailEvent.parse(event.json()))
                .collect(Collectors.toMap(MailEvent::getId, event -> event));
    }

    private Draft createDraft(WriteTransaction tx, MailEvent event) {
        return switch (event.event().data()) {
            case ClaimEventData data -> loadClaimLetters(tx, event, data).createDraft();
            case PolicyEventData data ->
                PolicyLetters.createDraft(
                        data, timelines.loadTimeline(tx, event.event().subject()), tx.getBusinessDate());
            default -> throw new IllegalStateException("Event " + event.getId() + " has no policy and no claim.");
        };
    }

    private ClaimLetters loadClaimLetters(WriteTransaction tx, MailEvent event, ClaimEventData data) {
        StoredClaim claim = tx.findByKey(ClaimRepository.BY_ID.createKey(
                        data.claim().claimNumber().id()))
                .getFirst();
        return new ClaimLetters(tx, event, data, claim, timelines);
    }

    private void applyDraft(WriteTransaction tx, StoredMail mail, MailEvent event, Draft draft) {
        switch (draft) {
            case Draft.Superseded superseded -> mail.markWithdrawn(superseded.reason());
            case Draft.Accurate accurate -> {
                Holder addressee = accurate.addressee();
                Map<String, @Nullable Object> fields = new HashMap<>(event.fields());
                fields.putAll(accurate.fields());
                fields.put("addressee", addressee == null ? null : toFields(addressee));
                mail.setRecipient(accurate.policyNumber(), addressee == null ? null : addressee.email());
                renderLetter(tx, mail, event, fields);
            }
        }
    }

    private static Map<String, String> toFields(Holder holder) {
        return Map.of("name", holder.name(), "email", Objects.toString(holder.email(), ""));
    }

    private void renderLetter(
            WriteTransaction tx, StoredMail mail, MailEvent event, Map<String, ? extends @Nullable Object> fields) {
        try {
            mail.setLetter(templateCatalog.getTemplates().renderLetter(event.getTemplateName(), fields));
        } catch (TemplateException e) {
            mail.deferForTemplateError(e.describeError(), tx.getWallClockTime());
        }
    }
}
