package org.novaris.broker.adapter;

import java.util.ArrayList;
import java.util.List;

/** Adds default connection options to the value of {@code novaris.broker.url}. */
public final class BrokerUrl {
    public static final String EMBEDDED = "embedded";

    private static final List<String> DEFAULT_OPTIONS = List.of(
            // A message that awaits redelivery must not block the messages behind it.
            "jms.nonBlockingRedelivery=true",
            // The listeners are idempotent. The client's duplicate check dead-letters valid messages after a failover.
            "jms.checkForDuplicates=false",
            "jms.watchTopicAdvisories=false",
            // The maximum message size also applies to the decompressed size of a compressed message.
            "jms.maxInflatedDataSizeRatio=1");

    /** Reconnects at least once per second, and fails a send after 5 s without a connection instead of blocking. */
    private static final List<String> FAILOVER_OPTIONS = List.of("maxReconnectDelay=1000", "timeout=5000");

    private BrokerUrl() {}

    /** Appends each default option that {@code url} does not already set. */
    static String addDefaultOptions(String url) {
        var options = new ArrayList<>(DEFAULT_OPTIONS);
        if (url.startsWith("failover:")) {
            options.addAll(FAILOVER_OPTIONS);
        }
        var result = new StringBuilder(url);
        for (String option : options) {
            String query = result.substring(result.lastIndexOf(")") + 1).replace('?', '&');
            if (!query.contains("&" + option.substring(0, option.indexOf('=') + 1))) {
                result.append(query.contains("&") ? '&' : '?').append(option);
            }
        }
        return result.toString();
    }
}
