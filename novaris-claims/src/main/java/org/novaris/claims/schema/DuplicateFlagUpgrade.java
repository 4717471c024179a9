package org.novaris.claims.schema;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.novaris.api.ClaimNumber;
import org.novaris.api.claim.Flag;
import org.novaris.claims.ClaimEvent;
import org.novaris.claims.ClaimRepository;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.duplicate.DuplicateDetector;
import org.novaris.claims.editing.ClaimEditService;
import org.novaris.claims.editing.ClaimEditor;
import org.novaris.platform.messaging.outbox.Author;
import org.novaris.platform.store.IdRangeUpgrade;
import org.novaris.platform.store.UpgradeStep;
import org.novaris.platform.store.WriteTransaction;

/**
 * Flags the stored duplicates that were not detected: claims under different spellings of one policy number, and claims
 * imported after a live claim. Runs before {@link PolicyMatchUpgrade}, which makes the spellings equal.
 */
@Dependent
@UpgradeStep(name = "duplicate-claim-flags", order = 50)
class DuplicateFlagUpgrade extends IdRangeUpgrade {

    /** The oldest claim of each policy key and loss date that has several. */
    private static final String SELECT_GROUPS = """
            select c.id from StoredClaim c where c.id > ?1 and c.id <= ?2
            and not exists (select 1 from StoredClaim o
                where o.policyKey = c.policyKey and o.reportFields.lossDate = c.reportFields.lossDate and o.id < c.id)
            and exists (select 1 from StoredClaim o
                where o.policyKey = c.policyKey and o.reportFields.lossDate = c.reportFields.lossDate and o.id <> c.id)
            order by c.id""";

    private static final String SELECT_MEMBERS = """
            select c.id, c.reportFields.policyNumber, c.policyVersion,
                (select count(*) from StoredEvent e
                    where e.claimId = c.id and e.type = 'claim.registered' and e.origin = 'import'),
                (select count(*) from StoredEvent e where e.claimId = c.id and e.type = 'claim.flagged')
            from StoredClaim f join StoredClaim c on c.policyKey = f.policyKey and c.reportFields.lossDate = f.reportFields.lossDate
            where f.id = ?1 order by c.id""";

    record Member(Long id, String policyNumber, Integer policyVersion, Long importCount, Long flaggedCount) {}

    @Inject
    ClaimEditService editService;

    DuplicateFlagUpgrade() {
        super(StoredClaim.class, /* rangeSize= */ 2000);
    }

    @Override
    protected void upgradeRange(WriteTransaction tx, long afterId, long lastId) {
        for (long firstId : tx.createQuery(StoredClaim.class, Long.class, SELECT_GROUPS, afterId, lastId)
                .getResultList()) {
            flagGroup(
                    tx,
                    tx.createQuery(StoredClaim.class, Member.class, SELECT_MEMBERS, firstId)
                            .getResultList());
        }
    }

    private void flagGroup(WriteTransaction tx, List<Member> members) {
        boolean mixedSpellings =
                members.stream().map(Member::policyNumber).distinct().count() > 1;
        Set<String> liveNumbers = new HashSet<>();
        Set<String> flaggedNumbers = new HashSet<>();
        for (Member member : members) {
            boolean imported = member.importCount() > 0;
            if (!imported) {
                liveNumbers.add(member.policyNumber());
            }
            // Matched claims with different spellings are on distinct policies.
            boolean undetected = (mixedSpellings && member.policyVersion() == 0)
                    || (imported && member.flaggedCount() == 0 && liveNumbers.contains(member.policyNumber()));
            if (undetected && flaggedNumbers.add(member.policyNumber())) {
                flagClaim(tx, ClaimRepository.loadClaim(tx, new ClaimNumber(member.id())));
            }
        }
    }

    private void flagClaim(WriteTransaction tx, StoredClaim claim) {
        boolean alreadyFlagged = claim.getFlags().contains(Flag.POSSIBLE_DUPLICATE);
        ClaimEditor editor = editService.openEditor(tx, claim, Author.UPGRADE);
        DuplicateDetector.flagDuplicates(editor);
        if (!alreadyFlagged) {
            editor.recordEvent(ClaimEvent.FLAGGED, "Another claim has the same policy and loss date.");
        }
    }
}
