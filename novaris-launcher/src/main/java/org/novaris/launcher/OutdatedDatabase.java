package org.novaris.launcher;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;
import org.novaris.platform.datadirectory.RestoreMarker;

/** A database that lacks the latest changes, such as a restored backup. */
record OutdatedDatabase(Connection connection, DataDirectory data) {
    private static final Pattern LOGGED_CLAIM_NUMBER = Pattern.compile(" C-(\\d{7,9})$");

    /**
     * Makes the next server skip the claim numbers that customers may already have, and republish unconsumed events.
     */
    void markAsRestored() throws SQLException, IOException {
        List<String> migrations = Migrations.listAppliedFileNames(connection);
        if (migrations.isEmpty()) {
            return;
        }
        RestoreMarker.insertMarker(connection, findHighestLoggedNumber());
        if (migrations.stream().allMatch(fileName -> fileName.startsWith("V1_"))) {
            System.out.println(
                    "This database is from release 0.1.0. After the start, call POST /api/ops/replays with a time"
                            + " before its last change, to generate the documents and e-mails that were still pending.");
        }
    }

    private long findHighestLoggedNumber() throws IOException {
        long highestNumber = 0;
        for (Path log : data.listLogsNewestFirst("requests-")) {
            try (var lines = Files.lines(log, ISO_8859_1)) {
                highestNumber = lines.flatMap(
                                line -> LOGGED_CLAIM_NUMBER.matcher(line).results())
                        .mapToLong(match -> Long.parseLong(match.group(1)))
                        .reduce(highestNumber, Math::max);
            }
        }
        return highestNumber;
    }
}
