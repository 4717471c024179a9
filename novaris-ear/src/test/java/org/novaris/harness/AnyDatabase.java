package org.novaris.harness;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** Marks a database-independent test, which CI excludes from its PostgreSQL pass. */
@Tag("any-database")
@Retention(RetentionPolicy.RUNTIME)
public @interface AnyDatabase {}
