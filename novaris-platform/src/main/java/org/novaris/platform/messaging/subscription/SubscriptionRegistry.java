package org.novaris.platform.messaging.subscription;

import static java.util.Comparator.comparing;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.Config;
import org.jspecify.annotations.Nullable;

/** Collects every {@link Subscription} that the modules declare, and reads its settings from {@code server.xml}. */
@ApplicationScoped
public class SubscriptionRegistry {
    private List<Subscription> subscriptions = List.of();

    @Inject
    Config config;

    @Inject
    void collectSubscriptions(Instance<Subscription> declared) {
        subscriptions = declared.stream()
                .sorted(comparing(Subscription::isRequestReply).reversed().thenComparing(Subscription::name))
                .toList();
    }

    /** Returns the request/reply subscriptions and then the event subscriptions, each sorted by name. */
    public List<Subscription> listSubscriptions() {
        return subscriptions;
    }

    public Optional<Subscription> findByName(String name) {
        return subscriptions.stream()
                .filter(subscription -> subscription.name().equalsIgnoreCase(name))
                .findAny();
    }

    /** Returns the physical name of the subscription's queue; empty text if {@code server.xml} lacks that queue. */
    public String getQueueName(Subscription subscription) {
        return ConfiguredDestination.lookUpQueue(subscription.queueJndiName()).physicalName();
    }

    /** Returns true if the selector is FALSE, which means that the listener consumes from the topic instead. */
    public boolean isQueueDisabled(Subscription subscription) {
        return !subscription.isRequestReply() && getSelector(subscription).equalsIgnoreCase("FALSE");
    }

    String getSelector(Subscription subscription) {
        return config.getValue("novaris.selector." + subscription.name(), String.class)
                .strip();
    }

    /** Returns the subscriptions' queues, then their reply queues, then their topics. */
    List<ConfiguredDestination> lookUpDestinations() {
        return Stream.of(
                        collectJndiNames(Subscription::queueJndiName).map(ConfiguredDestination::lookUpQueue),
                        collectJndiNames(Subscription::replyQueueJndiName).map(ConfiguredDestination::lookUpQueue),
                        collectJndiNames(Subscription::topicJndiName).map(ConfiguredDestination::lookUpTopic))
                .flatMap(Function.identity())
                .toList();
    }

    private Stream<String> collectJndiNames(Function<Subscription, @Nullable String> accessor) {
        return subscriptions.stream().map(accessor).filter(Objects::nonNull).distinct();
    }
}
