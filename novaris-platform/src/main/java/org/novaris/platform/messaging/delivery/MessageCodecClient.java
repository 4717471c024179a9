package org.novaris.platform.messaging.delivery;

import jakarta.jms.Message;
import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;

/** Converts a message to bytes and back without loss, through the MBean that the resource adapter registers. */
final class MessageCodecClient {
    private static final String MBEAN_NAME = "org.novaris:type=MessageCodec";

    private MessageCodecClient() {}

    static byte[] encodeMessage(Message message) {
        return (byte[]) invokeOperation("encodeMessage", Object.class, message);
    }

    static Message decodeMessage(byte[] encoded) {
        return (Message) invokeOperation("decodeMessage", byte[].class, encoded);
    }

    private static Object invokeOperation(String operation, Class<?> parameterType, Object argument) {
        try {
            return ManagementFactory.getPlatformMBeanServer()
                    .invoke(new ObjectName(MBEAN_NAME), operation, new Object[] {argument}, new String[] {
                        parameterType.getName()
                    });
        } catch (JMException e) {
            throw new IllegalStateException("The operation %s of %s failed.".formatted(operation, MBEAN_NAME), e);
        }
    }
}
