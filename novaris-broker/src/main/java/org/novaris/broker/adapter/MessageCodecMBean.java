package org.novaris.broker.adapter;

import java.io.IOException;

/** Serializes messages for the application, which has no access to ActiveMQ's classes. JMS has no such operation. */
public interface MessageCodecMBean {
    /** Returns the headers, properties and raw body of a received {@code jakarta.jms.Message}. */
    byte[] encodeMessage(Object message) throws IOException;

    /** Returns a {@code jakarta.jms.Message} that can be sent again and whose properties are writable. */
    Object decodeMessage(byte[] encoded) throws IOException;
}
