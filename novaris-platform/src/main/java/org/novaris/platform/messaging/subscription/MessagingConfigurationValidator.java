package org.novaris.platform.messaging.subscription;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares {@code server.xml} with the broker's configuration. Each error message names the element to change.
 *
 * @param selectors returns the value of a subscription's {@code novaris.selector} variable
 */
record MessagingConfigurationValidator(
        BrokerStatus brokerStatus,
        List<Subscription> subscriptions,
        List<ConfiguredDestination> destinations,
        Function<Subscription, String> selectors) {
    private static final String FIX_HINT =
            " Set names and selectors with their novaris variables, also on an external broker, and restart.";

    /** Returns the errors that could route a request or an event to a destination without a consumer. */
    List<String> validateBroker() {
        List<String> missingDestinations = destinations.stream()
                .filter(destination -> destination.physicalName().isEmpty())
                .map(missing ->
                        "server.xml has no %s with the jndiName %s.".formatted(missing.type(), missing.jndiName()))
                .toList();
        return missingDestinations.isEmpty()
                ? subscriptions.stream().flatMap(this::validateQueues).toList()
                : missingDestinations;
    }

    /** A listener must consume from its own queue, or from its topic if that queue is disabled and empty. */
    Optional<String> validateListener(Subscription subscription, ListenerBinding binding) {
        String element = new ListenerEndpoint(subscription).describeActivationSpec();
        if (!binding.configurationError().isEmpty()) {
            return Optional.of("%s cannot work: %s.".formatted(element, binding.configurationError()));
        }
        String queueName = getPhysicalName(subscription.queueJndiName());
        boolean usesTopic = binding.getDestinationType().equals(ConfiguredDestination.TOPIC);
        if (!binding.destination().equals(usesTopic ? getPhysicalName(subscription.topicJndiName()) : queueName)) {
            return Optional.of("%s listens on %s, but its messages are routed to %s."
                    .formatted(element, binding.destination(), subscription.queueJndiName()));
        }
        if (usesTopic && !selectors.apply(subscription).equalsIgnoreCase("FALSE")) {
            return Optional.of("%s listens on the topic, so %s has no consumer; set novaris.selector.%s to FALSE."
                    .formatted(element, queueName, subscription.name()));
        }
        long pendingCount = brokerStatus
                .getDestinationStatus(queueName, ConfiguredDestination.QUEUE)
                .pending();
        return usesTopic && pendingCount > 0
                ? Optional.of("%s listens on the topic, but %d messages still wait in %s; drain that queue first."
                        .formatted(element, pendingCount, queueName))
                : Optional.empty();
    }

    private Stream<String> validateQueues(Subscription subscription) {
        return subscription.isRequestReply()
                ? Stream.concat(
                        validateQueueName(subscription.queueJndiName(), brokerStatus.intakeQueue()),
                        validateQueueName(subscription.replyQueueJndiName(), brokerStatus.replyQueue()))
                : validateRoute(subscription).stream();
    }

    private Stream<String> validateQueueName(@Nullable String jndiName, String expectedName) {
        return getPhysicalName(jndiName).equals(expectedName)
                ? Stream.empty()
                : Stream.of("jmsQueue %s names %s, but the broker uses %s.%s"
                        .formatted(jndiName, getPhysicalName(jndiName), expectedName, FIX_HINT));
    }

    private Optional<String> validateRoute(Subscription subscription) {
        String queueName = getPhysicalName(subscription.queueJndiName());
        String topicName = getPhysicalName(subscription.topicJndiName());
        Optional<String> brokerSelector = brokerStatus.routes().stream()
                .filter(route ->
                        route.topic().equals(topicName) && route.queue().equals(queueName))
                .map(BrokerStatus.Route::selector)
                .findAny();
        if (brokerSelector.isEmpty()) {
            return Optional.of("jmsQueue %s names %s, but the broker has no route to it from %s (jmsTopic %s).%s"
                    .formatted(
                            subscription.queueJndiName(),
                            queueName,
                            topicName,
                            subscription.topicJndiName(),
                            FIX_HINT));
        }
        return brokerSelector
                .filter(selector -> !selector.strip().equals(selectors.apply(subscription)))
                .map(selector -> "The variable novaris.selector.%s differs from the broker's \"%s\".%s"
                        .formatted(subscription.name(), selector, FIX_HINT));
    }

    /** Returns empty text if {@code jndiName} is null or is not configured. */
    private String getPhysicalName(@Nullable String jndiName) {
        return destinations.stream()
                .filter(destination -> destination.jndiName().equals(jndiName))
                .map(ConfiguredDestination::physicalName)
                .findAny()
                .orElse("");
    }
}
