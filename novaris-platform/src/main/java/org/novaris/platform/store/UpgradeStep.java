package org.novaris.platform.store;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Names and orders a {@link DataUpgrade}. It is inherited so that a CDI proxy has it too. */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface UpgradeStep {
    /** Identifies the upgrade in the database and in the log, so it never changes after a release. */
    String name();

    /** Upgrades run in ascending order of this value. */
    int order();
}
