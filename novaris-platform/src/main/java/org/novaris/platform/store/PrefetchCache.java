package org.novaris.platform.store;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Caches the results of the {@link BatchLoader}s of one write batch. An entry is evicted when it is read or when a row
 * with its key is written, and the next read of that key queries the database.
 */
final class PrefetchCache {
    private static final class LoaderCache<T, K> {
        private final BatchLoader<T, K> loader;
        private final Set<K> declaredKeys = new HashSet<>();
        private final Map<K, List<T>> rowsByKey = new HashMap<>();

        LoaderCache(BatchLoader<T, K> loader) {
            this.loader = loader;
        }

        List<T> takeRows(ReadTransaction tx, K key) {
            if (!rowsByKey.containsKey(key)) {
                declaredKeys.add(key);
                rowsByKey.putAll(loader.loadRows(tx, declaredKeys));
                declaredKeys.clear();
            }
            return requireNonNull(rowsByKey.remove(key));
        }

        void evictRow(Object row) {
            if (loader.entity().isInstance(row)) {
                rowsByKey.remove(loader.keyExtractor().apply(loader.entity().cast(row)));
            }
        }
    }

    private final IdentityHashMap<BatchLoader<?, ?>, LoaderCache<?, ?>> cachesByLoader = new IdentityHashMap<>();

    <T, K> void declareKey(BatchLoader.Key<T, K> key) {
        getLoaderCache(key.loader()).declaredKeys.add(key.value());
    }

    <T, K> List<T> takeRows(ReadTransaction tx, BatchLoader.Key<T, K> key) {
        return getLoaderCache(key.loader()).takeRows(tx, key.value());
    }

    void evictRow(Object row) {
        cachesByLoader.values().forEach(cache -> cache.evictRow(row));
    }

    <T, K> void evictKey(BatchLoader.Key<T, K> key) {
        getLoaderCache(key.loader()).rowsByKey.remove(key.value());
    }

    void evictAllRows() {
        cachesByLoader.values().forEach(cache -> cache.rowsByKey.clear());
    }

    @SuppressWarnings("unchecked") // Each map value has the type arguments of its key.
    private <T, K> LoaderCache<T, K> getLoaderCache(BatchLoader<T, K> loader) {
        return (LoaderCache<T, K>) cachesByLoader.computeIfAbsent(loader, newLoader -> new LoaderCache<>(loader));
    }
}
