package org.novaris.policy.timeline;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The primary keys of a timeline's stored rows.
 *
 * @param policyId null until the first change is stored
 * @param changeIds the ids of the stored changes, in version order
 */
public record StorageIds(@Nullable Long policyId, List<Long> changeIds) {
    static final StorageIds NONE = new StorageIds(null, List.of());

    /** A new policy takes the id of its first change. */
    StorageIds withChangeId(long changeId) {
        return new StorageIds(
                policyId == null ? changeId : policyId,
                Stream.concat(changeIds.stream(), Stream.of(changeId)).toList());
    }
}
