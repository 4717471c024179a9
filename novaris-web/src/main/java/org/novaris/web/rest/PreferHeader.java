package org.novaris.web.rest;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses the preferences {@code wait} and {@code respond-async} of the {@code Prefer} header (RFC 7240). */
final class PreferHeader {
    private static final int DEFAULT_WAIT_SECONDS = 10;
    private static final int MAX_WAIT_SECONDS = 60;
    private static final Pattern WAIT = Pattern.compile("(?i)\\bwait\\s*=\\s*\"?(\\d{1,18})");

    private PreferHeader() {}

    static Duration parseWaitTimeout(String header) {
        Matcher wait = WAIT.matcher(header);
        if (wait.find()) {
            return Duration.ofSeconds(Math.min(Long.parseLong(wait.group(1)), MAX_WAIT_SECONDS));
        }
        return Duration.ofSeconds(header.toLowerCase(Locale.ROOT).contains("respond-async") ? 0 : DEFAULT_WAIT_SECONDS);
    }
}
