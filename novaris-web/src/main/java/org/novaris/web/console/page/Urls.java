package org.novaris.web.console.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.PolicyNumber;
import org.novaris.api.claim.ClaimFilter;

/** Builds the URLs of console pages. */
public final class Urls {
    /**
     * Changes the URLs of the static files at each start. Their {@code Last-Modified} header cannot show a new release,
     * because Maven gives the entries of every build the same timestamp.
     */
    private static final String ASSET_VERSION = Long.toHexString(System.currentTimeMillis());

    private Urls() {}

    public static String buildAssetUrl(String fileName) {
        return buildUrl("/assets/" + fileName, "v", ASSET_VERSION);
    }

    /** Appends {@code query}, which alternates names and values, to {@code path}. Omits null and empty values. */
    public static String buildUrl(String path, @Nullable Object... query) {
        var url = new StringBuilder(path);
        for (int i = 0; i < query.length; i += 2) {
            String value = Objects.toString(query[i + 1], "");
            if (!value.isEmpty()) {
                url.append(url.indexOf("?") < 0 ? '?' : '&')
                        .append(query[i])
                        .append('=')
                        .append(URLEncoder.encode(value, UTF_8));
            }
        }
        return url.toString();
    }

    public static String buildClaimUrl(ClaimNumber number) {
        return "/claims/" + number;
    }

    /** Passes {@code number} as a query parameter, because a value such as {@code ..} is not a valid path segment. */
    public static String buildPolicyUrl(PolicyNumber number) {
        return buildUrl("/policies/view", "number", number);
    }

    public static String buildClaimListUrl(ClaimFilter filter) {
        return buildUrl(
                "/claims",
                "q",
                filter.q(),
                "reference",
                filter.reference(),
                "policyNumber",
                filter.policyNumber(),
                "status",
                filter.status(),
                "outcome",
                filter.outcome(),
                "flag",
                filter.flag(),
                "assignee",
                filter.assignee(),
                "lossFrom",
                filter.lossFrom(),
                "lossTo",
                filter.lossTo(),
                "overdue",
                filter.overdue(),
                "pendingApproval",
                filter.pendingApproval());
    }
}
