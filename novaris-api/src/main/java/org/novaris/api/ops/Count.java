package org.novaris.api.ops;

/** The number of items that an operator's request affected. */
public record Count(long count) {}
