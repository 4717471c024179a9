package org.novaris.launcher;

import java.time.ZoneOffset;
import java.util.Locale;
import java.util.TimeZone;

/**
 * Makes results independent of the host. Liberty maps variable names to upper case in the default locale, and JDBC
 * converts dates through the default time zone.
 */
final class JvmDefaults {
    private JvmDefaults() {}

    static void setLocaleAndTimeZone() {
        Locale.setDefault(Locale.US);
        TimeZone.setDefault(TimeZone.getTimeZone(ZoneOffset.UTC));
    }
}
