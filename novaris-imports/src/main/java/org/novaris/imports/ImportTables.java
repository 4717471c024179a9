package org.novaris.imports;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import java.util.List;
import org.novaris.platform.store.Tables;

@Dependent
class ImportTables {
    @Produces
    Tables createTables() {
        return new Tables(
                List.of("db/importing/V1_5__imports.sql", "db/importing/V2_42__imported_entries.sql"),
                List.of(StoredImport.class, ImportedEntry.class));
    }
}
