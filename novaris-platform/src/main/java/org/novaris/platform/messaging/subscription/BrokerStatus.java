package org.novaris.platform.messaging.subscription;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.novaris.api.messaging.DestinationStatus;

/** The routes and queue depths that the broker reports. The property names are the JSON fields of its reply. */
record BrokerStatus(
        @JsonProperty("intakeQueue") String intakeQueue,
        @JsonProperty("replyQueue") String replyQueue,
        @JsonProperty("routes") List<Route> routes,
        @JsonProperty("destinations") List<DestinationStatus> destinations) {
    /** The broker copies each message of {@code topic} that matches {@code selector} into {@code queue}. */
    record Route(
            @JsonProperty("topic") String topic,
            @JsonProperty("queue") String queue,
            @JsonProperty("selector") String selector) {}

    /** The broker creates a destination on first use, so a destination that it does not report is empty. */
    DestinationStatus getDestinationStatus(String name, String type) {
        return destinations.stream()
                .filter(status -> status.name().equals(name) && status.type().equals(type))
                .findAny()
                .orElse(new DestinationStatus(name, null, type, 0, 0, null));
    }
}
