package org.novaris.platform.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Loads the rows of many keys in one query. Each write declares the keys that it reads, so that one query prefetches
 * them for the whole batch.
 *
 * @param query may also return rows of other keys, which are ignored
 */
public record BatchLoader<T, K>(
        Class<T> entity, Function<T, K> keyExtractor, BiFunction<ReadTransaction, List<K>, List<T>> query) {

    public record Key<T, K>(BatchLoader<T, K> loader, K value) {}

    /** Creates a loader whose key is the SQL {@code column}, which must never be updated. */
    public static <T, K> BatchLoader<T, K> createForColumn(
            Class<T> entity, String column, Function<T, K> keyExtractor, IntFunction<K[]> arrayFactory) {
        return new BatchLoader<>(
                entity, keyExtractor, (tx, keys) -> tx.findByColumnValues(entity, column, keys.toArray(arrayFactory)));
    }

    public static <T extends Row> BatchLoader<T, Long> createForId(Class<T> entity) {
        return createForColumn(entity, "id", Row::getId, Long[]::new);
    }

    public Key<T, K> createKey(K value) {
        return new Key<>(this, value);
    }

    /** Loads the rows of all {@code keys} in one query. A key without rows maps to an empty list. */
    public Map<K, List<T>> loadRows(ReadTransaction tx, Collection<K> keys) {
        Map<K, List<T>> rows = new HashMap<>();
        keys.forEach(key -> rows.put(key, new ArrayList<>()));
        for (T row : query.apply(tx, List.copyOf(rows.keySet()))) {
            rows.getOrDefault(keyExtractor.apply(row), new ArrayList<>()).add(row);
        }
        return rows;
    }
}
