package org.novaris.platform.messaging.subscription;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.jms.MessageListener;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.novaris.api.messaging.DestinationStatus;

class MessagingConfigurationValidatorTest {
    private static final Subscription INTAKE =
            Subscription.ofRequests("intake", "", "module", MessageListener.class, "jms/intake", "jms/replies");
    private static final Subscription DOCUMENTS =
            Subscription.ofEvents("documents", "", "module", MessageListener.class, "jms/documents", "jms/events");
    private static final ListenerBinding TOPIC_BINDING = new ListenerBinding("events", "durable topic", "");

    private final Map<String, String> queueNames =
            new HashMap<>(Map.of("jms/intake", "in", "jms/replies", "out", "jms/documents", "d"));
    private final List<DestinationStatus> brokerDestinations = new ArrayList<>();
    private String topicName = "events";
    private String selector = "TRUE";

    @Test
    void acceptsMatchingNamesAndSelectors() {
        assertThat(createValidator().validateBroker()).isEmpty();
        assertThat(createValidator().validateListener(DOCUMENTS, new ListenerBinding("d", "queue", "")))
                .isEmpty();
    }

    @Test
    void reportsQueueWithoutRoute() {
        queueNames.put("jms/documents", "other");

        assertThat(createValidator().validateBroker())
                .singleElement()
                .asString()
                .contains("jms/documents", "no route");
    }

    @Test
    void reportsIntakeQueueThatDiffersFromBroker() {
        queueNames.put("jms/intake", "other");

        assertThat(createValidator().validateBroker())
                .singleElement()
                .asString()
                .contains("jms/intake", "the broker uses in");
    }

    @Test
    void reportsMissingDestination() {
        topicName = "";

        assertThat(createValidator().validateBroker())
                .singleElement()
                .asString()
                .contains("no topic", "jms/events");
    }

    @Test
    void reportsSelectorThatDiffersFromBroker() {
        selector = "origin = 'api'";

        assertThat(createValidator().validateBroker()).anyMatch(error -> error.contains("novaris.selector.documents"));
    }

    @Test
    void acceptsTopicListenerOnlyIfQueueIsDisabledAndEmpty() {
        assertThat(createValidator().validateListener(DOCUMENTS, TOPIC_BINDING).orElseThrow())
                .contains("to FALSE");

        selector = "FALSE";
        assertThat(createValidator().validateListener(DOCUMENTS, TOPIC_BINDING)).isEmpty();
        assertThat(createValidator().validateListener(INTAKE, TOPIC_BINDING)).isPresent();

        brokerDestinations.add(new DestinationStatus("d", null, "queue", 3, 0, 1L));
        assertThat(createValidator().validateListener(DOCUMENTS, TOPIC_BINDING).orElseThrow())
                .contains("3 messages still wait in d");
    }

    private MessagingConfigurationValidator createValidator() {
        var routes = List.of(new BrokerStatus.Route("events", "d", "TRUE"));
        var destinations = new ArrayList<>(List.of(new ConfiguredDestination("jms/events", "topic", topicName)));
        queueNames.forEach((jndiName, name) -> destinations.add(new ConfiguredDestination(jndiName, "queue", name)));
        return new MessagingConfigurationValidator(
                new BrokerStatus("in", "out", routes, brokerDestinations),
                List.of(INTAKE, DOCUMENTS),
                destinations,
                _ -> selector);
    }
}
