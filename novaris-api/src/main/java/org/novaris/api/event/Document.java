package org.novaris.api.event;

import java.time.Instant;

/** The metadata of the PDF that was generated for a policy event. {@code type} is the event type. */
public record Document(String id, String type, String eventId, Instant createdAt) {}
