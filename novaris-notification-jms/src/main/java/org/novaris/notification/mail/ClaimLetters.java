package org.novaris.notification.mail;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Money;
import org.novaris.api.PolicyNumber;
import org.novaris.api.claim.Closure;
import org.novaris.api.claim.Entry;
import org.novaris.api.event.ClaimEventData;
import org.novaris.api.policy.Holder;
import org.novaris.claims.ClaimEvent;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.event.ClaimEventLoader;
import org.novaris.claims.event.ClaimEventRepository;
import org.novaris.claims.ledger.LedgerRepository;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.store.WriteTransaction;
import org.novaris.policy.TimelineRepository;
import org.novaris.policy.timeline.Addressees;
import org.novaris.policy.timeline.Timeline;

/** Compares the letter about one claim event with the claim's current state and its other letters. */
final class ClaimLetters {
    private static final String VOIDED_PAYMENT = "The payment has since been voided.";

    private final WriteTransaction tx;
    private final MailEvent event;
    private final ClaimEventData data;
    private final StoredClaim claim;
    private final TimelineRepository timelines;

    /** A prefetched timeline can be read only once, so a second load would be a query of its own. */
    private final Map<PolicyNumber, Timeline> timelinesByNumber = new HashMap<>();

    ClaimLetters(
            WriteTransaction tx,
            MailEvent event,
            ClaimEventData data,
            StoredClaim claim,
            TimelineRepository timelines) {
        this.tx = tx;
        this.event = event;
        this.data = data;
        this.claim = claim;
        this.timelines = timelines;
    }

    /** Withdraws the unsent letters that this event replaces, and returns whether it needs a letter of its own. */
    boolean replaceEarlierLetters() {
        if (event.hasType(ClaimEvent.VOIDED)) {
            Optional<StoredMail> paymentMail = findPaymentMail();
            paymentMail.ifPresent(mail -> withdrawUnsent(mail, VOIDED_PAYMENT));
            return paymentMail.filter(StoredMail::mayHaveArrived).isPresent();
        }
        if (event.hasType(ClaimEvent.MATCHED)) {
            if (isImported() || hasOtherAcknowledgement()) {
                return false;
            }
            listOtherAcknowledgements()
                    .forEach(mail -> withdrawUnsent(
                            mail, "The claim has since been matched to policy " + claim.getPolicyNumber() + "."));
        }
        return true;
    }

    Draft createDraft() {
        Optional<String> reason = findSupersedingReason();
        if (reason.isPresent()) {
            return new Draft.Superseded(reason.get());
        }
        // A void goes to the recipient of its payment's letter, although an amendment may since have moved the claim.
        Optional<StoredMail> paymentMail = event.hasType(ClaimEvent.VOIDED) ? findPaymentMail() : Optional.empty();
        PolicyNumber policyNumber = paymentMail.map(StoredMail::getPolicyNumber).orElse(claim.getPolicyNumber());
        Optional<Holder> addressee = paymentMail.isPresent()
                ? findVoidAddressee(paymentMail.get())
                : findAddressee(policyNumber, claim.getLossDate());
        Map<String, @Nullable Object> fields = new HashMap<>();
        fields.put("policyNumber", policyNumber.value());
        fields.put("lossDate", claim.getLossDate());
        Closure closure = data.claim().closure();
        if (closure != null) {
            BigDecimal paid = LedgerRepository.loadLedger(tx, claim).calculatePaidIndemnity();
            fields.put(getClosureField(closure, paid.signum() > 0), true);
            fields.put(
                    "paidIndemnity",
                    paid.signum() > 0 ? Money.written(paid, claim.getCurrency()).toPlainString() : null);
        }
        return new Draft.Accurate(policyNumber, addressee.orElse(null), fields);
    }

    /**
     * Returns the holder who got {@code paymentMail}: that of the current loss date, or that of the loss date at the payment.
     * The result is empty if these are different holders and neither still has the e-mail's address.
     */
    private Optional<Holder> findVoidAddressee(StoredMail paymentMail) {
        PolicyNumber policyNumber = paymentMail.getPolicyNumber();
        LocalDate lossDateAtPayment = requireNonNull(loadPaymentEvents().get(paymentMail.getId()))
                .claim()
                .lossDate();
        List<Holder> candidates = Stream.of(claim.getLossDate(), lossDateAtPayment)
                .flatMap(date -> findAddressee(policyNumber, date).stream())
                .distinct()
                .toList();
        return candidates.stream()
                .filter(holder -> candidates.size() == 1 || paymentMail.isAddressedTo(policyNumber, holder.email()))
                .findFirst();
    }

    private Map<Long, ClaimEventData> loadPaymentEvents() {
        return ClaimEventLoader.loadClaimEventData(tx, listEvents(ClaimEvent.PAID));
    }

    private Optional<Holder> findAddressee(PolicyNumber policyNumber, LocalDate lossDate) {
        return Addressees.findForLoss(
                timelinesByNumber.computeIfAbsent(policyNumber, number -> timelines.loadTimeline(tx, number)),
                lossDate,
                tx.getBusinessDate());
    }

    /** Returns the template field for {@code closure}. No field is set where its text would misstate the payments. */
    private static String getClosureField(Closure closure, boolean hasPaidIndemnity) {
        if (closure == Closure.SETTLED && !hasPaidIndemnity) {
            return "closedWithoutPayment";
        }
        return closure == Closure.DENIED && hasPaidIndemnity ? "deniedAfterPayment" : "closedAs" + closure;
    }

    private Optional<String> findSupersedingReason() {
        if (event.hasType(ClaimEvent.PAID) && isPaymentVoided()) {
            return Optional.of(VOIDED_PAYMENT);
        }
        if (event.hasType(ClaimEvent.VOIDED)
                && findPaymentMail().filter(StoredMail::mayHaveArrived).isEmpty()) {
            return Optional.of("The letter about the payment was never sent.");
        }
        if (event.hasType(ClaimEvent.CLOSED)
                && listEvents(ClaimEvent.REOPENED).stream().anyMatch(later -> later.getId() > event.getId())) {
            return Optional.of("The claim has since been reopened.");
        }
        // The acknowledgement of most claims goes to the event's own addressee, and needs no further query.
        boolean isRedirectedAcknowledgement =
                (event.hasType(ClaimEvent.REGISTERED) || event.hasType(ClaimEvent.MATCHED))
                        && !(Objects.equals(
                                        findAddressee(claim.getPolicyNumber(), claim.getLossDate())
                                                .orElse(null),
                                        data.addressee())
                                && claim.getPolicyNumber().equals(data.claim().policyNumber()));
        return isRedirectedAcknowledgement && hasOtherAcknowledgement()
                ? Optional.of("Another e-mail acknowledges the claim under policy " + claim.getPolicyNumber() + ".")
                : Optional.empty();
    }

    private boolean isPaymentVoided() {
        String paymentId = requireNonNull(data.transaction()).id();
        return !Objects.equals(claim.getVersion(), data.claim().version())
                && LedgerRepository.loadLedger(tx, claim).listEntries(claim.getCurrency()).stream()
                        .anyMatch(entry -> entry.id().equals(paymentId) && entry.status() == Entry.Status.VOIDED);
    }

    /** Returns the e-mail about the entry that this event voids. Only an indemnity payment has one. */
    private Optional<StoredMail> findPaymentMail() {
        String voidedId = requireNonNull(data.transaction()).voids();
        return MailRepository.findByEventIds(
                        tx,
                        loadPaymentEvents().entrySet().stream()
                                .filter(paid -> requireNonNull(paid.getValue().transaction())
                                        .id()
                                        .equals(voidedId))
                                .map(Map.Entry::getKey))
                .stream()
                .findAny();
    }

    private boolean isImported() {
        return listEvents(ClaimEvent.REGISTERED).stream()
                .anyMatch(registration -> registration.getOrigin().equals("import"));
    }

    private boolean hasOtherAcknowledgement() {
        String recipient = findAddressee(claim.getPolicyNumber(), claim.getLossDate())
                .map(Holder::email)
                .orElse(null);
        return listOtherAcknowledgements().stream()
                .anyMatch(mail -> mail.isAddressedTo(claim.getPolicyNumber(), recipient));
    }

    private List<StoredMail> listOtherAcknowledgements() {
        return MailRepository.findByEventIds(
                tx,
                listEvents(ClaimEvent.REGISTERED, ClaimEvent.MATCHED).stream()
                        .map(StoredEvent::getId)
                        .filter(id -> id != event.getId()));
    }

    private void withdrawUnsent(StoredMail mail, String reason) {
        if (mail.isWaiting()) {
            mail.markWithdrawn(reason);
            mail.saveChanges(tx);
        }
    }

    private List<StoredEvent> listEvents(ClaimEvent... types) {
        return ClaimEventRepository.findByTypes(tx, claim.getId(), types);
    }
}
