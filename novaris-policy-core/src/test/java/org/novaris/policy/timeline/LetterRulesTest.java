package org.novaris.policy.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.novaris.api.policy.Cancellation;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Endorsement.HolderChange;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.api.policy.Reinstatement;
import org.novaris.api.policy.Renewal;

/** Tests the recipient of the letter about a loss or a change, and whether later changes supersede its content. */
class LetterRulesTest {
    private static final Holder ANNA = new Holder("Anna", "anna@example.org");
    private static final Holder ANNA_MOVED = new Holder("Anna", "moved@example.org");
    private static final Holder BUYER = new Holder("Bo", "bo@example.org");
    private static final LocalDate LOSS_DATE = LocalDate.parse("2025-05-20");
    private static final LocalDate CANCELLATION_DATE = LocalDate.parse("2025-09-01");

    private final PolicyFixture fixture = new PolicyFixture();
    private final Proposal issue = issueTerm("2025-01-01", "2026-01-01", ANNA);

    @Test
    void addressesLossToHolderOfItsTermAtTheirCurrentAddress() {
        issueTerm("2026-01-01", "2027-01-01", ANNA_MOVED);
        issueTerm("2027-01-01", "2028-01-01", BUYER);

        assertThat(findAddressee("2025-12-31")).contains(ANNA);
        assertThat(findAddressee("2026-01-01")).contains(ANNA_MOVED);
        assertThat(findAddressee("2027-06-01")).contains(ANNA_MOVED);
    }

    @Test
    void addressesLossToHolderOnLossDateAfterEndorsementNamesAnother() {
        changeHolder("2025-06-01", ANNA_MOVED);
        changeHolder("2025-07-01", BUYER);

        assertThat(findAddressee("2025-08-01")).contains(ANNA_MOVED);
        assertThat(findAddressee("2026-08-01")).contains(ANNA_MOVED);
        assertThat(Addressees.findForLoss(fixture.getTimeline(), CANCELLATION_DATE, CANCELLATION_DATE))
                .contains(BUYER);
    }

    @Test
    void addressesRecordedChangeToItsHolderUnlessThatHolderWasCorrected() {
        changeHolder("2025-07-01", BUYER);
        assertThat(Addressees.findForRecordedChange(fixture.getTimeline(), issue.change(), ANNA, CANCELLATION_DATE))
                .isEqualTo(ANNA);

        changeHolder("2025-01-01", BUYER);
        assertThat(Addressees.findForRecordedChange(fixture.getTimeline(), issue.change(), ANNA, CANCELLATION_DATE))
                .isEqualTo(BUYER);
    }

    @Test
    void addressesCancellationToSellerAndFindsNoResumptionInBuyersTerm() {
        Proposal cancellation = cancelPolicy();
        Proposal sale = issueTerm("2025-10-01", "2026-10-01", BUYER);

        assertThat(sale.notices()).singleElement().asString().contains("is Anna, who still gets the mail");
        assertThat(Addressees.findForChange(
                        fixture.getTimeline(), cancellation.change(), LocalDate.parse("2025-11-01")))
                .isEqualTo(ANNA);
        assertThat(new LaterCover(fixture.getTimeline(), cancellation.change()).findResumption())
                .isNull();
    }

    @Test
    void resumesCoverOnCancellationDateAfterRewrite() {
        Proposal cancellation = cancelPolicy();

        assertThat(issueTerm("2025-09-01", "2026-09-01", ANNA).notices()).isEmpty();

        assertThat(new LaterCover(fixture.getTimeline(), cancellation.change()).findResumption())
                .isEqualTo(CANCELLATION_DATE);
    }

    @Test
    void findsNewHolderOnlyWhenLossMovesToAnotherPersonsTerm() {
        issueTerm("2026-01-01", "2027-01-01", ANNA_MOVED);
        issueTerm("2027-01-01", "2028-01-01", BUYER);

        assertThat(Addressees.hasNewHolder(fixture.getTimeline(), 0, LOSS_DATE)).isTrue();
        assertThat(Addressees.hasNewHolder(fixture.getTimeline(), 1, LOSS_DATE)).isFalse();
        assertThat(Addressees.hasNewHolder(fixture.getTimeline(), 1, LOSS_DATE.plusYears(1)))
                .isFalse();
        assertThat(Addressees.hasNewHolder(fixture.getTimeline(), 1, LOSS_DATE.plusYears(2)))
                .isTrue();
    }

    @Test
    void retainsCancellationLetterAfterReinstatementWithGap() {
        fixture.applyChange(new Renewal(new BigDecimal("3650"), null));
        Proposal cancellation = cancelPolicy();
        assertThat(new LaterCover(fixture.getTimeline(), cancellation.change()).listAffectedTerms())
                .hasSize(1);

        fixture.reinstatePolicy("2025-10-01");

        var laterCover = new LaterCover(fixture.getTimeline(), cancellation.change());
        assertThat(findReason(cancellation)).isEmpty();
        assertThat(laterCover.findResumption()).isEqualTo("2025-10-01");
        assertThat(laterCover.listAffectedTerms()).isEmpty();
    }

    @Test
    void supersedesChangeThatIsReversedOnItsDate() {
        Proposal cancellation = cancelPolicy();
        assertThat(findReason(issue)).isEmpty();

        Proposal reinstatement = fixture.recordChange(new Reinstatement(CANCELLATION_DATE, null));
        assertThat(findReason(cancellation)).contains("The term has since been reinstated for 2025-09-01.");
        assertThat(findReason(reinstatement)).isEmpty();

        fixture.cancelPolicy("2025-01-01");
        assertThat(findReason(issue)).contains("The term has since been cancelled for 2025-01-01.");
        assertThat(findReason(reinstatement)).isPresent();
    }

    @Test
    void supersedesEndorsementOnlyByAnotherOfSameDate() {
        Proposal mistake = fixture.recordChange(
                PolicyFixture.createEndorsement("2025-07-01", null, PolicyFixture.createLimitChange(15_000)));
        fixture.applyChange(
                PolicyFixture.createEndorsement("2025-03-01", null, PolicyFixture.createDeductibleChange(500)));
        assertThat(findReason(mistake)).isEmpty();

        Proposal correction = fixture.recordChange(
                PolicyFixture.createEndorsement("2025-07-01", null, PolicyFixture.createLimitChange(150_000)));

        assertThat(findReason(mistake)).contains("Version 4 has since changed the cover from 2025-07-01.");
        assertThat(findReason(correction)).isEmpty();
    }

    private Optional<Holder> findAddressee(String today) {
        return Addressees.findForLoss(fixture.getTimeline(), LOSS_DATE, LocalDate.parse(today));
    }

    private Optional<String> findReason(Proposal proposal) {
        return SupersededChanges.findReason(
                fixture.getTimeline(), proposal.change(), proposal.toResult().policy());
    }

    private void changeHolder(String effectiveDate, Holder holder) {
        fixture.applyChange(new Endorsement(
                LocalDate.parse(effectiveDate),
                new HolderChange(holder.name(), holder.email()),
                null,
                List.of(),
                null));
    }

    private Proposal cancelPolicy() {
        return fixture.recordChange(new Cancellation(CANCELLATION_DATE, null));
    }

    private Proposal issueTerm(String from, String to, Holder holder) {
        PolicyRequest term = PolicyFixture.createTerm(from, to, "3650");
        return fixture.recordChange(new PolicyRequest(
                null,
                term.product(),
                term.currency(),
                term.premium(),
                holder,
                term.effectiveDate(),
                term.expirationDate(),
                term.deductibleBasis(),
                term.coverages()));
    }
}
