package org.novaris.broker.adapter;

import java.io.IOException;
import java.util.List;
import org.apache.activemq.command.ActiveMQMessage;
import org.apache.activemq.openwire.OpenWireFormat;
import org.apache.activemq.util.ByteSequence;
import org.apache.activemq.util.ByteSequenceData;

/** Uses OpenWire, as the broker's store does. The body is copied as bytes, and is never inflated or deserialized. */
final class MessageCodec implements MessageCodecMBean {
    /** Stored dead letters have this version, so it must not follow ActiveMQ's default. */
    private static final int OPENWIRE_VERSION = 12;

    /** The broker adds these when it moves a message to a dead-letter queue. */
    private static final List<String> DEAD_LETTER_PROPERTIES =
            List.of(ActiveMQMessage.DLQ_DELIVERY_FAILURE_CAUSE_PROPERTY, "originalExpiration", "originalDeliveryMode");

    @Override
    public byte[] encodeMessage(Object message) throws IOException {
        return ByteSequenceData.toByteArray(
                new OpenWireFormat(OPENWIRE_VERSION).marshal(((ActiveMQMessage) message).copy()));
    }

    @Override
    public Object decodeMessage(byte[] encoded) throws IOException {
        var message = (ActiveMQMessage) new OpenWireFormat(OPENWIRE_VERSION).unmarshal(new ByteSequence(encoded));
        for (String name : DEAD_LETTER_PROPERTIES) {
            message.removeProperty(name);
        }
        message.setOriginalDestination(null);
        message.setOriginalTransactionId(null);
        message.setRedeliveryCounter(0);
        return message;
    }
}
