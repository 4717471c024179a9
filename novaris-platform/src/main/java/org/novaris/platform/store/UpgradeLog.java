package org.novaris.platform.store;

import java.util.logging.Logger;

/** Logs the steps of an upgrade. {@code bin/novaris serve} repeats the lines with this prefix on its standard output. */
public final class UpgradeLog {
    public static final String PREFIX = "Upgrading the database: ";

    private static final Logger LOG = Logger.getLogger(UpgradeLog.class.getName());

    private UpgradeLog() {}

    static void logProgress(String step) {
        LOG.info(PREFIX + step);
    }
}
