package org.novaris.api.claim;

import java.time.Instant;

/** A stored note on a claim. */
public record Note(String id, String text, String recordedBy, Instant recordedAt) {}
