package org.novaris.api.claim;

import java.time.Instant;

/** The metadata of a file that is attached to a claim. */
public record Attachment(String id, String fileName, long size, String recordedBy, Instant recordedAt) {}
