package org.novaris.platform.store;

import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import java.util.Set;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;

/** Distinguishes transient failures, such as an unavailable database or a full disk, from errors in a statement. */
final class SqlExceptionClassifier {
    /** SQLSTATE classes: connection, rollback, resources, operator intervention, system error. */
    private static final Set<String> TRANSIENT_STATE_CLASSES = Set.of("08", "40", "53", "57", "58");

    /** H2's vendor states: general error (a failed file write), I/O error, read-only, closed and out of memory. */
    private static final Set<String> TRANSIENT_H2_STATES =
            Set.of("HY000", "90020", "90028", "90030", "90031", "90097", "90098", "90108", "90121");

    /** PostgreSQL reports this on a standby, as after a failover. */
    private static final String READ_ONLY_TRANSACTION = "25006";

    private SqlExceptionClassifier() {}

    static Refusal createUnavailableError() {
        return new Refusal(
                ProblemType.DATABASE_UNAVAILABLE, "The database is not available. Send the same request again later.");
    }

    static boolean isTransientFailure(Throwable failure) {
        return ExceptionUtils.stream(failure)
                .anyMatch(cause -> cause instanceof SQLException sql && isTransientFailure(sql));
    }

    private static boolean isTransientFailure(SQLException failure) {
        String state = requireNonNullElse(failure.getSQLState(), "00000");
        return failure instanceof SQLTransientException
                || failure instanceof SQLRecoverableException
                || failure instanceof SQLNonTransientConnectionException
                || state.equals(READ_ONLY_TRANSACTION)
                || TRANSIENT_H2_STATES.contains(state)
                || TRANSIENT_STATE_CLASSES.stream().anyMatch(state::startsWith);
    }
}
