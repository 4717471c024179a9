package org.novaris.web.metrics;

import static java.util.Objects.requireNonNullElse;

import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.function.ToLongFunction;
import org.novaris.api.messaging.DestinationStatus;
import org.novaris.api.ops.DeadLetter;
import org.novaris.notification.mail.MailService;
import org.novaris.notification.mail.MailSupportService;
import org.novaris.platform.messaging.delivery.DeadLetterService;
import org.novaris.platform.messaging.outbox.Outbox;
import org.novaris.platform.messaging.subscription.DestinationService;
import org.novaris.platform.messaging.subscription.SubscriberService;
import org.novaris.web.rest.CurrentRequest;

/** Exports the backlogs of the broker, the outbox and the mail queue. Each scrape queries them as the current caller. */
@ApplicationScoped
class BacklogMetrics {
    @Inject
    CurrentRequest currentRequest;

    @Inject
    DestinationService destinations;

    @Inject
    SubscriberService subscribers;

    @Inject
    Outbox outbox;

    @Inject
    DeadLetterService deadLetters;

    @Inject
    MailService mailService;

    @Inject
    MailSupportService mailSupport;

    void registerMetrics(PrometheusRegistry registry) {
        buildGauge("novaris_queue_depth", "Messages that are not yet acknowledged.", "queue")
                .callback(gauge -> readQueues(DestinationStatus::pending, gauge))
                .register(registry);
        buildGauge("novaris_queue_oldest_age_seconds", "The age of the oldest pending message.", "queue")
                .callback(gauge -> readQueues(queue -> requireNonNullElse(queue.oldestAgeSeconds(), 0L), gauge))
                .register(registry);
        buildGauge("novaris_subscriber_paused", "1 while an operator has paused the subscriber.", "subscriber")
                .callback(gauge -> subscribers
                        .listSubscribers(currentRequest.getCaller())
                        .forEach(subscriber -> gauge.call(subscriber.paused() ? 1 : 0, subscriber.name())))
                .register(registry);
        buildGauge("novaris_events_unpublished", "Stored events that are not yet published to the broker.")
                .callback(gauge -> gauge.call((double) outbox.countUnpublishedEvents()))
                .register(registry);
        buildGauge("novaris_dead_letters", "Dead letters that are neither replayed nor discarded.")
                .callback(gauge -> gauge.call(deadLetters.listGroups(currentRequest.getCaller()).stream()
                        .mapToDouble(DeadLetter.Group::count)
                        .sum()))
                .register(registry);
        buildGauge("novaris_mail_unsent", "E-mails that are not yet sent.", "status")
                .callback(gauge -> mailService
                        .countUnsentMail(currentRequest.getCaller())
                        .forEach((status, count) -> gauge.call(count.doubleValue(), status.name())))
                .register(registry);
        buildGauge(
                        "novaris_mail_outage",
                        "1 while this server cannot send any mail through the configured mail server.")
                .callback(gauge -> gauge.call(
                        mailSupport.findSendingError(currentRequest.getCaller()).isPresent() ? 1 : 0))
                .register(registry);
    }

    private static GaugeWithCallback.Builder buildGauge(String name, String help, String... labelNames) {
        return GaugeWithCallback.builder().name(name).help(help).labelNames(labelNames);
    }

    private void readQueues(ToLongFunction<DestinationStatus> getValue, GaugeWithCallback.Callback gauge) {
        destinations.listDestinations(currentRequest.getCaller()).stream()
                .filter(destination -> destination.type().equals("queue"))
                .forEach(queue -> gauge.call((double) getValue.applyAsLong(queue), queue.name()));
    }
}
