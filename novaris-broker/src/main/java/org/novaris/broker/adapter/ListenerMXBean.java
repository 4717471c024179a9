package org.novaris.broker.adapter;

/** Exposes the destination that {@code server.xml} binds an MDB to. Jakarta EE has no API that returns it. */
public interface ListenerMXBean {
    /** Returns the physical name of the destination. */
    String getDestination();

    /** Returns the binding type: {@code queue}, {@code topic} or {@code durable topic}. */
    String getBindingType();

    /** Returns the validation error of the activation spec, or an empty string if it is valid. */
    String getValidationError();
}
