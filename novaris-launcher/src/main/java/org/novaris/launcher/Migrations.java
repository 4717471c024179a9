package org.novaris.launcher;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the migration scripts of this release from the modules of its EAR. */
record Migrations(Path ear) {
    private static final String HISTORY_TABLE = "flyway_schema_history";

    /** Returns the SQL of the applied migrations in order, and throws if this release lacks one of them. */
    List<String> readAppliedScripts(Connection connection) throws SQLException, IOException {
        return readScripts(listAppliedFileNames(connection));
    }

    static List<String> listAppliedFileNames(Connection connection) throws SQLException {
        var database = new SqlExecutor(connection);
        if (!database.hasTable(HISTORY_TABLE)) {
            return List.of();
        }
        return database
                .queryColumn("select \"script\" from \"" + HISTORY_TABLE
                        + "\" where \"type\" = 'SQL' order by \"installed_rank\"")
                .stream()
                .map(script -> Path.of(script).getFileName().toString())
                .toList();
    }

    List<String> readScripts(List<String> fileNames) throws IOException {
        Map<String, String> scriptsByFileName = readScriptsByFileName();
        return fileNames.stream()
                .map(name -> Optional.ofNullable(scriptsByFileName.get(name))
                        .orElseThrow(() -> new CommandException(
                                "The database is from a newer release of Novaris; run that release.")))
                .toList();
    }

    private Map<String, String> readScriptsByFileName() throws IOException {
        var migrations = new HashMap<String, String>();
        try (var archive = FileSystems.newFileSystem(ear);
                var entries = Files.walk(archive.getPath("/"))) {
            for (Path module : entries.filter(path -> path.toString().matches(".*novaris-.*\\.jar"))
                    .toList()) {
                try (var jar = FileSystems.newFileSystem(module);
                        var files = Files.walk(jar.getPath("/"))) {
                    for (Path file : files.filter(path -> path.toString().endsWith(".sql"))
                            .toList()) {
                        migrations.put(file.getFileName().toString(), Files.readString(file));
                    }
                }
            }
        }
        return migrations;
    }
}
