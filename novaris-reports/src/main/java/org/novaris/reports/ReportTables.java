package org.novaris.reports;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import java.util.List;
import org.novaris.platform.store.Tables;

@Dependent
class ReportTables {
    @Produces
    Tables createTables() {
        return new Tables(List.of(), List.of(EarningDate.class));
    }
}
