package org.novaris.launcher;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/**
 * Populates an empty PostgreSQL database. It runs the migrations that were applied to the source, and loads the
 * source's migration history like any other table, so the copy has the same schema version. The caller commits.
 */
record PostgresLoader(Connection connection) {
    private static final String CREATE_HISTORY = """
            create table flyway_schema_history (
              installed_rank integer primary key, version varchar, description varchar not null,
              type varchar not null, script varchar not null, checksum integer, installed_by varchar not null,
              installed_on timestamp not null default now(), execution_time integer not null, success boolean not null)
            """;

    @FunctionalInterface
    interface RowSource {
        /** Inserts the rows of {@code table}, and returns their count. */
        long insertRows(String table) throws SQLException, IOException;
    }

    /** Returns the number of rows. */
    long loadDatabase(List<String> migrationSql, RowSource source) throws SQLException, IOException {
        var target = new SqlExecutor(connection);
        if (!target.listTables().isEmpty()) {
            throw new CommandException("The database at NOVARIS_DB_URL already has tables; specify an empty database.");
        }
        connection.setAutoCommit(false);
        target.executeStatement(CREATE_HISTORY);
        target.executeStatements(migrationSql);
        // As pg_restore does, add the foreign keys after the rows, so that the order of the tables does not matter.
        List<String> addForeignKeys = listForeignKeyStatements(
                "'add constraint ' || quote_ident(conname) || ' ' || pg_get_constraintdef(oid)");
        target.executeStatements(listForeignKeyStatements("'drop constraint ' || quote_ident(conname)"));
        long rowCount = 0;
        for (String table : target.listTables()) {
            // A migration may have inserted initial rows.
            target.executeStatement("delete from " + table);
            rowCount += source.insertRows(table);
        }
        target.executeStatements(addForeignKeys);
        target.executeStatement("analyze");
        return rowCount;
    }

    /** Returns one ALTER TABLE statement per foreign key; {@code action} is an expression on pg_constraint. */
    private List<String> listForeignKeyStatements(String action) throws SQLException {
        return new SqlExecutor(connection).queryColumn("""
                select 'alter table ' || conrelid::regclass || ' ' || %s from pg_constraint
                where contype = 'f' and connamespace = (select oid from pg_namespace where nspname = current_schema)""".formatted(action));
    }
}
