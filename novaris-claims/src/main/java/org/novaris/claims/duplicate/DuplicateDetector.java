package org.novaris.claims.duplicate;

import java.util.List;
import org.novaris.api.claim.Flag;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.editing.ClaimEditor;
import org.novaris.platform.store.WriteTransaction;

/** Raises {@code POSSIBLE_DUPLICATE} on claims that have the same policy and loss date. */
public final class DuplicateDetector {
    /** More unflagged duplicates than this are flagged in the background, by {@link DuplicateFlagger}. */
    private static final int MAX_INLINE_DUPLICATES = 10;

    private DuplicateDetector() {}

    /** Flags the claim of {@code editor} and its duplicates, if it has any. The caller persists that claim. */
    public static void flagDuplicates(ClaimEditor editor) {
        WriteTransaction tx = editor.getTransaction();
        StoredClaim claim = editor.getClaim();
        var task = new DuplicateFlagTask(claim);
        // The prefetched claim may have been amended since, or may be this one, so a query confirms it.
        if (tx.findByKey(DuplicateClaimKey.of(claim).toPrefetchKey()).isEmpty()
                || !DuplicateRepository.hasDuplicates(tx, task)) {
            return;
        }
        claim.setFlag(Flag.POSSIBLE_DUPLICATE, true);
        List<StoredClaim> duplicates = DuplicateRepository.findUnflaggedDuplicates(tx, task, MAX_INLINE_DUPLICATES + 1);
        if (duplicates.size() > MAX_INLINE_DUPLICATES) {
            DuplicateRepository.insertTaskIfAbsent(tx, task);
        } else {
            duplicates.forEach(duplicate -> task.flagClaim(editor.openOtherEditor(duplicate, editor.getTimeline())));
        }
    }
}
