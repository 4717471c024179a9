package org.novaris.platform.store;

/** An entity whose ids increase in insertion order and serve as pagination cursors. */
public interface Row {
    long getId();
}
