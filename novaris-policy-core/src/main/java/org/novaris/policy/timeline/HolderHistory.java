package org.novaris.policy.timeline;

import static java.util.Objects.requireNonNullElse;
import static org.novaris.api.TextNormalizer.normalizeIdentifier;

import java.util.NavigableMap;
import java.util.TreeMap;
import org.novaris.api.policy.Endorsement.HolderChange;
import org.novaris.api.policy.Holder;

/** Applies a term's holder changes in order of effect, so that an e-mail address never passes to another holder. */
final class HolderHistory {
    /** Maps a version to the holder's name after the changes applied so far, omitting those with a higher version. */
    private final NavigableMap<Integer, String> nameByVersion = new TreeMap<>();

    private Holder holder;
    private boolean hasOnlyLegacyChanges = true;

    HolderHistory(Holder issuedTo) {
        holder = issuedTo;
        nameByVersion.put(0, issuedTo.name());
    }

    /** Returns the holder after {@code termChange}. */
    Holder applyChange(TermChange termChange) {
        var endorsement = termChange.change().endorsement();
        HolderChange change = endorsement == null ? null : endorsement.holder();
        if (change == null) {
            return holder;
        }
        int version = termChange.change().version();
        hasOnlyLegacyChanges &= termChange.hasLegacyRules();
        String intendedName = requireNonNullElse(
                change.name(), nameByVersion.floorEntry(version).getValue());
        // A stored name may not be normalized.
        boolean isSameHolder =
                hasOnlyLegacyChanges || normalizeIdentifier(intendedName).equals(normalizeIdentifier(holder.name()));
        if (change.name() != null) {
            nameByVersion.tailMap(version).clear();
            nameByVersion.put(version, change.name());
        } else if (!isSameHolder) {
            // The address was recorded for a holder whom a back-dated change has since replaced.
            return holder;
        }
        boolean keepsEmail =
                isSameHolder && change.email() == null && !change.clear().contains(HolderChange.EMAIL);
        holder = new Holder(
                requireNonNullElse(change.name(), holder.name()), keepsEmail ? holder.email() : change.email());
        return holder;
    }
}
