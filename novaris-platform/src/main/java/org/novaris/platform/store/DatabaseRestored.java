package org.novaris.platform.store;

/**
 * The CDI event that is fired at the first start after a restore, before any other read or write. An observer must use
 * only {@code tx}.
 *
 * @param highestLoggedNumber the highest number that the request logs show to have been assigned, or zero
 */
public record DatabaseRestored(WriteTransaction tx, long highestLoggedNumber) {}
