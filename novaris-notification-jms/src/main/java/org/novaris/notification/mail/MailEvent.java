package org.novaris.notification.mail;

import java.util.Map;
import org.novaris.api.Json;
import org.novaris.api.event.ClaimEventData;
import org.novaris.api.event.CloudEvent;
import org.novaris.api.event.PolicyEventData;
import org.novaris.claims.ClaimEvent;
import tools.jackson.core.type.TypeReference;

/**
 * An event in the two forms that a letter needs.
 *
 * @param event has a {@link PolicyEventData} or a {@link ClaimEventData}, for the rules
 * @param fields the same data, for the template
 */
record MailEvent(CloudEvent<?> event, Map<String, Object> fields) {
    static final TypeReference<CloudEvent<Map<String, Object>>> UNTYPED = new TypeReference<>() {};

    static MailEvent parse(String json) {
        CloudEvent<Map<String, Object>> untyped = Json.readValue(json, UNTYPED);
        return new MailEvent(
                isPolicyEvent(untyped.type())
                        ? Json.readValue(json, PolicyEventData.EVENT)
                        : Json.readValue(json, ClaimEventData.EVENT),
                untyped.data());
    }

    static boolean isPolicyEvent(String type) {
        return type.startsWith("policy.");
    }

    /** A claim that is matched later gets the same acknowledgement as one that is matched at its registration. */
    static String getTemplateName(String type) {
        return type.equals(ClaimEvent.MATCHED.getType()) ? ClaimEvent.REGISTERED.getType() : type;
    }

    String getTemplateName() {
        return getTemplateName(event.type());
    }

    long getId() {
        return Long.parseLong(event.id());
    }

    boolean hasType(ClaimEvent type) {
        return event.type().equals(type.getType());
    }
}
