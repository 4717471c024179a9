package org.novaris.policy;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import java.util.List;
import org.novaris.platform.store.Tables;

@Dependent
class PolicyTables {
    @Produces
    Tables createTables() {
        return new Tables(
                List.of(
                        "db/policy/V1_2__policies.sql",
                        "db/policy/V2_20__premium_movements.sql",
                        "db/policy/V2_40__policy_keys.sql",
                        "db/policy/V2_80__policy_ids.sql",
                        "db/policy/V2_82__event_policy_ids.sql",
                        "db/policy/V2_95__premium_report_view.sql"),
                List.of(
                        StoredPolicy.class,
                        StoredChange.class,
                        ChangePersonalData.class,
                        StoredCollision.class,
                        PremiumMovement.class));
    }
}
