package org.novaris.claims.schema;

import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.util.List;
import java.util.OptionalLong;
import org.novaris.api.claim.Assessment;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.editing.ClaimEditService;
import org.novaris.claims.editing.ClaimEditor;
import org.novaris.platform.messaging.outbox.Author;
import org.novaris.platform.store.DataUpgrade;
import org.novaris.platform.store.UpgradeStep;
import org.novaris.platform.store.WriteTransaction;

/** Reassesses the stored claims that lack cover only because of the spelling of a policy number or coverage code. */
@Dependent
@UpgradeStep(name = "claim-policy-matches", order = 51)
class PolicyMatchUpgrade implements DataUpgrade {
    private static final int CHUNK_SIZE = 500;

    @Inject
    ClaimEditService editService;

    @Override
    public OptionalLong upgradeChunk(WriteTransaction tx, long afterId) {
        List<StoredClaim> claims = tx.createEntityQuery(
                        StoredClaim.class,
                        "where id > ?1 and outcome <> ?2 order by id",
                        afterId,
                        Assessment.Outcome.COVERED)
                .setMaxResults(CHUNK_SIZE)
                .getResultList();
        editService.openEditors(tx, claims, Author.UPGRADE).forEach(ClaimEditor::reassessIfStale);
        return claims.stream().mapToLong(StoredClaim::getId).max();
    }
}
