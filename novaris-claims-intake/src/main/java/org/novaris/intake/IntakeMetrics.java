package org.novaris.intake;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.Unit;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import org.novaris.api.Enums;
import org.novaris.api.claim.Assessment;

/** Counts the claims that this server has registered since it started, and measures the latency of submissions. */
@ApplicationScoped
public class IntakeMetrics {
    private final Counter registered = Counter.builder()
            .name("novaris_claims_registered_total")
            .help("Claims received from the intake queue, by initial outcome.")
            .labelNames("outcome")
            .withoutExemplars()
            .build();

    private final Histogram latency = Histogram.builder()
            .name("novaris_intake_seconds")
            .help("The time from a claim's submission over HTTP to its response.")
            .unit(Unit.SECONDS)
            .classicOnly()
            .withoutExemplars()
            .build();

    public void registerMetrics(PrometheusRegistry registry) {
        for (Assessment.Outcome outcome : Enums.getKnownValues(Assessment.Outcome.class)) {
            registered.initLabelValues(outcome.name());
        }
        registry.register(registered);
        registry.register(latency);
    }

    void countRegistration(Assessment.Outcome outcome) {
        registered.labelValues(outcome.name()).inc();
    }

    <T> CompletionStage<T> recordLatency(Supplier<CompletionStage<T>> submission) {
        long start = System.nanoTime();
        return submission.get().whenComplete((_, _) -> latency.observe(Unit.nanosToSeconds(System.nanoTime() - start)));
    }
}
