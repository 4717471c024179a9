package org.novaris.platform.store;

import jakarta.persistence.metamodel.EntityType;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The foreign keys between entities, read from the schema, so that buffered rows are inserted in a valid order. */
final class ForeignKeys {
    private final Map<Class<?>, Set<Class<?>>> referencedEntities = new HashMap<>();

    ForeignKeys(Connection connection, Set<EntityType<?>> entities) throws SQLException {
        DatabaseMetaData metadata = connection.getMetaData();
        Map<String, Class<?>> entitiesByTable = new HashMap<>();
        for (EntityType<?> type : entities) {
            Class<?> entity = type.getJavaType();
            String table = Schema.getTableName(entity);
            entitiesByTable.put(metadata.storesUpperCaseIdentifiers() ? table.toUpperCase(Locale.ROOT) : table, entity);
        }
        for (var table : entitiesByTable.entrySet()) {
            Set<Class<?>> referenced = new HashSet<>();
            try (var keys = metadata.getImportedKeys(null, connection.getSchema(), table.getKey())) {
                while (keys.next()) {
                    referenced.add(entitiesByTable.get(keys.getString("PKTABLE_NAME")));
                }
            }
            referencedEntities.put(table.getValue(), referenced);
        }
    }

    Set<Class<?>> getReferencedEntities(Class<?> entity) {
        return referencedEntities.getOrDefault(entity, Set.of());
    }
}
