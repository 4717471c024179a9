package org.novaris.intake;

import jakarta.jms.JMSException;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Json;
import org.novaris.api.Problem;
import org.novaris.api.Refusal;
import org.novaris.platform.messaging.delivery.Delivery;
import org.novaris.platform.trace.RequestId;

/**
 * The content of a reply message.
 *
 * @param body the claim or the problem, as JSON
 * @param status the equivalent HTTP status code
 * @param claimNumber null if {@code body} is a problem
 */
record ClaimReply(String body, int status, @Nullable String claimNumber) {
    private static final String STATUS_PROPERTY = "status";
    private static final String CLAIM_NUMBER_PROPERTY = "claimNumber";
    private static final int OK = 200;
    private static final int CREATED = 201;

    static ClaimReply of(SubmissionResult.Registered claim) {
        return new ClaimReply(
                claim.json(),
                claim.created() ? CREATED : OK,
                claim.claimNumber().toString());
    }

    static ClaimReply of(Problem problem) {
        return new ClaimReply(Json.writeValue(problem), problem.status(), null);
    }

    static ClaimReply from(TextMessage message) throws JMSException {
        return new ClaimReply(
                message.getText(),
                message.getIntProperty(STATUS_PROPERTY),
                message.getStringProperty(CLAIM_NUMBER_PROPERTY));
    }

    /** Returns the registered claim, or throws a {@link Refusal} if {@code body} is a problem. */
    SubmissionResult toResult() {
        if (claimNumber == null) {
            throw new Refusal(Json.readValue(body, Problem.class));
        }
        return new SubmissionResult.Registered(ClaimNumber.valueOf(claimNumber), status == CREATED, body);
    }

    /** Creates the reply message, with the correlation id and the request id of {@code request}. */
    TextMessage toMessage(Session session, Delivery request) throws JMSException {
        TextMessage message = session.createTextMessage(body);
        message.setJMSCorrelationID(request.correlationId());
        message.setStringProperty(RequestId.PROPERTY, request.requestId());
        message.setStringProperty(STATUS_PROPERTY, Integer.toString(status));
        if (claimNumber != null) {
            message.setStringProperty(CLAIM_NUMBER_PROPERTY, claimNumber);
        }
        return message;
    }
}
