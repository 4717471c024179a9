package org.novaris.platform.messaging.outbox;

/**
 * A stored event with the body of its message.
 *
 * @param json the CloudEvent
 */
public record PublishedEvent(StoredEvent stored, String json) {}
