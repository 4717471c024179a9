package org.novaris.launcher;

import static java.util.Collections.nCopies;

import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import org.novaris.platform.datadirectory.RestoreMarker;

/** Copies the schema and rows of an H2 database into an empty PostgreSQL database, in one transaction. */
record DatabaseCopy(Connection source, Connection target, Migrations migrations) {
    private static final int BATCH_SIZE = 200;

    /** Returns the number of rows copied. */
    long copyDatabase() throws SQLException, IOException {
        var scripts = new ArrayList<>(migrations.readAppliedScripts(source));
        if (new SqlExecutor(source).hasTable(RestoreMarker.TABLE)) {
            scripts.add(RestoreMarker.readMigration());
        }
        long rowCount = new PostgresLoader(target).loadDatabase(scripts, this::copyRows);
        target.commit();
        return rowCount;
    }

    private long copyRows(String table) throws SQLException {
        // H2 stores unquoted names in upper case, and Flyway quotes the name of its table.
        String sourceTable = new SqlExecutor(source).listTables().contains(table) ? '"' + table + '"' : table;
        try (var query = source.createStatement();
                ResultSet rows = query.executeQuery("select * from " + sourceTable)) {
            int columnCount = rows.getMetaData().getColumnCount();
            try (var insert = target.prepareStatement(
                    "insert into %s values (%s)".formatted(table, String.join(",", nCopies(columnCount, "?"))))) {
                long rowCount = 0;
                while (rows.next()) {
                    for (int column = 1; column <= columnCount; column++) {
                        insert.setObject(column, rows.getObject(column));
                    }
                    insert.addBatch();
                    if (++rowCount % BATCH_SIZE == 0) {
                        insert.executeBatch();
                    }
                }
                insert.executeBatch();
                return rowCount;
            }
        }
    }
}
