package org.novaris.harness;

/** Reads values from {@code /metrics}. */
public final class Metrics {
    private Metrics() {}

    public static long countUnpublishedEvents(ApiClient operator) {
        String line = operator.get("/metrics")
                .expectStatus(200)
                .getText()
                .lines()
                .filter(sample -> sample.startsWith("novaris_events_unpublished"))
                .findFirst()
                .orElseThrow();
        return (long) Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1));
    }
}
