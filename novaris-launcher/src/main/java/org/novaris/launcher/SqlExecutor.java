package org.novaris.launcher;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Executes SQL statements that have no parameters. */
record SqlExecutor(Connection connection) {
    void executeStatement(String sql) throws SQLException {
        try (var statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    void executeStatements(List<String> statements) throws SQLException {
        for (String sql : statements) {
            executeStatement(sql);
        }
    }

    boolean hasTable(String name) throws SQLException {
        return listTables().stream().anyMatch(name::equalsIgnoreCase);
    }

    List<String> listTables() throws SQLException {
        return queryColumn(
                "select table_name from information_schema.tables where table_schema = current_schema and table_type = 'BASE TABLE'");
    }

    List<String> queryColumn(String query) throws SQLException {
        try (var statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            var values = new ArrayList<String>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }
}
