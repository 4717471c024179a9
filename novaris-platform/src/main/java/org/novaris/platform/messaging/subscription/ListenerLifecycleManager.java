package org.novaris.platform.messaging.subscription;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Logger;
import javax.management.JMException;
import org.jspecify.annotations.Nullable;
import org.novaris.platform.store.Database;

/** Starts the listeners and enables publishing once the configuration is valid, and applies the stored pauses. */
@ApplicationScoped
public class ListenerLifecycleManager {
    private static final Logger LOG = Logger.getLogger(ListenerLifecycleManager.class.getName());
    private static final String STARTING = "The listeners are starting.";
    private static final String BROKER_TIMEOUT =
            "The broker does not reply on jms/novaris/surveyQueue, so no event is published. It is unavailable,"
                    + " rejects novaris.broker.user, or lacks the settings in broker/novaris.xml.";

    @Inject
    BrokerStatusClient brokerStatusClient;

    @Inject
    SubscriptionRegistry registry;

    @Inject
    Database database;

    private final Map<Subscription, ListenerBinding> runningListeners = new ConcurrentHashMap<>();

    /** A listener with a configuration error stays inactive until the server is restarted. */
    private final Map<Subscription, String> listenerErrors = new LinkedHashMap<>();

    private volatile List<String> readinessErrors = List.of(STARTING);
    private volatile boolean brokerStoresChecked;
    private volatile boolean publishingEnabled;
    private boolean started;

    /** Returns the reasons why this server's messaging is not ready; empty if it is ready. */
    public List<String> getReadinessErrors() {
        return readinessErrors;
    }

    /** Returns true if an event that is published now reaches every subscriber. */
    public boolean canPublishEvents() {
        return publishingEnabled;
    }

    /** Returns false while {@code subscription} is paused, and until its configuration has been validated. */
    public boolean isRunning(Subscription subscription) {
        return runningListeners.containsKey(subscription);
    }

    /** Publishing waits for this call, so that the database knows a broker's store before events are sent to it. */
    public void markBrokerStoresChecked() {
        brokerStoresChecked = true;
    }

    boolean isNonDurable(Subscription subscription) {
        ListenerBinding binding = runningListeners.get(subscription);
        return binding != null && binding.isNonDurable();
    }

    /** Validates the broker's routes, and starts or stops this server's listeners to match the stored pauses. */
    void reconcileListeners() throws JMException {
        if (!ListenerEndpoint.isApplicationStarted()) {
            return;
        }
        Optional<MessagingConfigurationValidator> validator = brokerStatusClient
                .getLatestStatus()
                .or(brokerStatusClient::fetchStatus)
                .map(status -> new MessagingConfigurationValidator(
                        status, registry.listSubscriptions(), registry.lookUpDestinations(), registry::getSelector));
        synchronized (this) {
            var errors = new ArrayList<>(validator
                    .map(MessagingConfigurationValidator::validateBroker)
                    .orElse(brokerStatusClient.isStatusExpired() ? List.of(BROKER_TIMEOUT) : List.of()));
            boolean isBrokerValid = validator.isPresent() && errors.isEmpty();
            try {
                applyPauses(isBrokerValid ? validator.orElseThrow() : null);
                if (!started && isBrokerValid && listenerErrors.isEmpty()) {
                    started = brokerStoresChecked && areAllListenersConnected();
                }
            } finally {
                errors.addAll(listenerErrors.values());
                publishingEnabled = isBrokerValid && started;
                reportErrors(errors.isEmpty() && !started ? List.of(STARTING) : List.copyOf(errors));
            }
        }
    }

    /**
     * Never resumes a listener in {@link #runningListeners}, because Liberty pauses those itself during shutdown.
     *
     * @param validator null if the broker is unavailable or misconfigured, in which case no listener is started
     */
    private void applyPauses(@Nullable MessagingConfigurationValidator validator) throws JMException {
        List<String> pausedIds = database.read(
                tx -> tx.getRepository(SubscriberStateRepository.class).findPausedIds());
        for (Subscription subscription : registry.listSubscriptions()) {
            boolean paused = pausedIds.contains(SubscriberState.toId(subscription));
            if (paused && isRunning(subscription)) {
                new ListenerEndpoint(subscription).pauseListener();
                runningListeners.remove(subscription);
            } else if (!paused
                    && validator != null
                    && !isRunning(subscription)
                    && !listenerErrors.containsKey(subscription)) {
                resumeListener(subscription, validator);
            }
        }
    }

    private void resumeListener(Subscription subscription, MessagingConfigurationValidator validator)
            throws JMException {
        var endpoint = new ListenerEndpoint(subscription);
        ListenerBinding binding = endpoint.resumeListener();
        Optional<String> error = validator.validateListener(subscription, binding);
        if (error.isPresent()) {
            listenerErrors.put(subscription, error.get());
            endpoint.pauseListener();
        } else {
            runningListeners.put(subscription, binding);
        }
    }

    private boolean areAllListenersConnected() {
        return brokerStatusClient
                .fetchStatus()
                .filter(status -> runningListeners.values().stream()
                        .map(binding ->
                                status.getDestinationStatus(binding.destination(), binding.getDestinationType()))
                        .allMatch(destination -> destination.consumers() > 0))
                .isPresent();
    }

    private void reportErrors(List<String> errors) {
        List<String> previousErrors = readinessErrors;
        readinessErrors = errors;
        errors.stream()
                .filter(error -> !previousErrors.contains(error) && !error.equals(STARTING))
                .forEach(error -> LOG.severe("Not ready: " + error));
        if (errors.isEmpty() && !previousErrors.isEmpty()) {
            // bin/novaris waits for this log message.
            LOG.info("The messaging is ready.");
        }
    }
}
