package org.novaris.policy;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.policy.Holder;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.policy.timeline.Timeline;

/**
 * The stored form of a holder in an event: the ids of the {@link ChangePersonalData} rows that contain the name and the
 * e-mail address. The ids differ if an endorsement has changed only one of the two.
 */
public record HolderReference(long nameId, @Nullable Long emailId) {

    /** Refers to {@code holder}, who must hold a term of the stored {@code timeline}. */
    public static HolderReference of(Timeline timeline, Holder holder) {
        return new HolderReference(
                findFirstId(timeline, ChangePersonalData::getHolderName, holder.name()),
                holder.email() == null
                        ? null
                        : findFirstId(timeline, ChangePersonalData::getHolderEmail, holder.email()));
    }

    /** Resolves all {@code references} with one query. */
    public static Map<HolderReference, Holder> loadHolders(ReadTransaction tx, Collection<HolderReference> references) {
        Long[] ids = references.stream()
                .flatMap(reference -> Stream.of(reference.nameId, reference.emailId))
                .filter(Objects::nonNull)
                .distinct()
                .toArray(Long[]::new);
        Map<Long, ChangePersonalData> rows = tx.findByColumnValues(ChangePersonalData.class, "id", ids).stream()
                .collect(Collectors.toMap(ChangePersonalData::getId, row -> row));
        return references.stream()
                .distinct()
                .collect(Collectors.toMap(reference -> reference, reference -> reference.toHolder(rows)));
    }

    private Holder toHolder(Map<Long, ChangePersonalData> rows) {
        return new Holder(
                requireNonNull(requireNonNull(rows.get(nameId)).getHolderName()),
                emailId == null ? null : requireNonNull(rows.get(emailId)).getHolderEmail());
    }

    private static long findFirstId(
            Timeline timeline, Function<ChangePersonalData, @Nullable String> column, String value) {
        return timeline.getChanges().stream()
                .map(change -> new ChangePersonalData(timeline.getChangeId(change), change))
                .filter(row -> value.equals(column.apply(row)))
                .findFirst()
                .orElseThrow()
                .getId();
    }
}
