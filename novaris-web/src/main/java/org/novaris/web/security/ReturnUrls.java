package org.novaris.web.security;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Validates the URL that a browser returns to after a sign-in, to prevent an open redirect. */
public final class ReturnUrls {
    /** Matches a path on this server. A browser resolves {@code //host} and {@code /\host} to another site. */
    private static final Pattern LOCAL_PATH = Pattern.compile("/(?![/\\\\])[!-~]*");

    private ReturnUrls() {}

    /** Returns {@code url} if it is a path on this server, and otherwise the path of the home page. */
    public static String toLocalUrl(@Nullable String url) {
        return url != null && LOCAL_PATH.matcher(url).matches() ? url : "/";
    }
}
