package org.novaris.platform.datadirectory;

import java.nio.file.Path;
import org.h2.engine.ConnectionInfo;
import org.h2.engine.Constants;

/** The JDBC URL of an embedded H2 database. */
public record H2Url(String url) {
    public static boolean isH2(String url) {
        return url.startsWith(Constants.START_URL);
    }

    public Path getFile() {
        return Path.of(getDatabaseName() + Constants.SUFFIX_MV_FILE);
    }

    /** Returns the URL of a database with the same settings, whose name ends in {@code suffix}. */
    public H2Url withNameSuffix(String suffix) {
        String settings = url.contains(";") ? url.substring(url.indexOf(';')) : "";
        return new H2Url(Constants.START_URL + "file:" + getDatabaseName() + suffix + settings);
    }

    private String getDatabaseName() {
        var connectionInfo = new ConnectionInfo(url, null, null, null);
        if (connectionInfo.isRemote() || !connectionInfo.isPersistent()) {
            throw new IllegalArgumentException(
                    "An H2 URL in NOVARIS_DB_URL must name a local file. For a database server, use PostgreSQL.");
        }
        return connectionInfo.getName();
    }
}
