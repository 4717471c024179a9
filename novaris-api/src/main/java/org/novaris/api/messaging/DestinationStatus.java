package org.novaris.api.messaging;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * The status of a queue or topic in the broker.
 *
 * @param jndiName null if {@code server.xml} does not declare the destination, such as an external consumer group's
 *     queue
 * @param type {@code queue} or {@code topic}
 * @param pending the number of unacknowledged messages; for a topic, that of its slowest subscriber
 * @param oldestAgeSeconds the age of the oldest pending message; null for an empty queue and for a topic
 */
@JsonInclude(JsonInclude.Include.ALWAYS)
public record DestinationStatus(
        String name,
        @Nullable String jndiName,
        String type,
        long pending,
        long consumers,
        @Nullable Long oldestAgeSeconds) {}
