package org.novaris.intake;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import java.util.List;
import org.novaris.platform.store.Tables;

@Dependent
class IntakeTables {
    @Produces
    Tables createTables() {
        return new Tables(List.of(), List.of(StoredSubmission.class));
    }
}
