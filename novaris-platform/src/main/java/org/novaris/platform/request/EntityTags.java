package org.novaris.platform.request;

import java.util.regex.Pattern;
import org.novaris.api.Refusal;

/** The entity tag of a policy or claim is its version in quotes. {@code If-Match} compares strongly, as in RFC 9110. */
public final class EntityTags {
    public static final String IF_MATCH = "If-Match";

    private static final Pattern TAG = Pattern.compile("(?:W/)?\"[^\"]*\"");
    private static final Pattern SEPARATORS = Pattern.compile("[, \t]*");

    private EntityTags() {}

    public static String formatTag(int version) {
        return "\"" + version + "\"";
    }

    /** @param version zero for a resource that does not exist */
    static boolean matchesVersion(String ifMatch, int version) {
        if (ifMatch.strip().equals("*")) {
            return version > 0;
        }
        if (!TAG.matcher(ifMatch).find()
                || !SEPARATORS.matcher(TAG.matcher(ifMatch).replaceAll("")).matches()) {
            throw Refusal.ofInvalidField(
                    IF_MATCH, "must be * or a list of ETag values with their quotes, such as \"3\"");
        }
        return TAG.matcher(ifMatch).results().anyMatch(tag -> tag.group().equals(formatTag(version)));
    }
}
