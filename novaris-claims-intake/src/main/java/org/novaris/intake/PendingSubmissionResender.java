package org.novaris.intake;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.Resource;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.inject.Inject;
import jakarta.jms.Connection;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.Queue;
import jakarta.jms.QueueBrowser;
import jakarta.jms.Session;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.novaris.platform.time.TaskScheduler;

/**
 * Resends a pending submission whose message was lost, as in a restart of the broker. A queue is FIFO, so a submission
 * that was sent before the oldest message in the queue has left it. If it has no outcome, its message was lost.
 */
@Singleton
@Startup
@TransactionManagement(TransactionManagementType.BEAN)
public class PendingSubmissionResender {
    private static final Duration POLL_INTERVAL = Duration.ofSeconds(2);

    /** Allows for a message that is still in transit to the queue, and for clock skew between servers. */
    private static final Duration TRANSIT_MARGIN = Duration.ofSeconds(1);

    @Resource(lookup = "jms/novaris/connectionFactory", shareable = false)
    ConnectionFactory connectionFactory;

    @Resource(lookup = IntakeSubscriptions.INTAKE_QUEUE)
    Queue intakeQueue;

    @Inject
    TaskScheduler scheduler;

    @Inject
    SubmissionService submissions;

    @Inject
    ClaimSubmissionClient client;

    @Inject
    Clock clock;

    @PostConstruct
    void startPolling() {
        scheduler.scheduleTask("submission resender", POLL_INTERVAL, this::resendLostSubmissions);
    }

    private void resendLostSubmissions() throws JMSException {
        if (submissions.refreshPendingCount() > 0) {
            Instant cutoff = getOldestMessageTime().minus(TRANSIT_MARGIN);
            SubmissionService.LostSubmissions lost;
            do {
                lost = submissions.collectLostSubmissions(cutoff);
                for (Submission submission : lost.submissions()) {
                    var _ = client.sendSubmission(submission);
                }
            } while (lost.hasMore());
        }
    }

    /** Returns the current time if the intake queue is empty. */
    private Instant getOldestMessageTime() throws JMSException {
        Instant now = clock.instant();
        try (Connection connection = connectionFactory.createConnection();
                Session session = connection.createSession(false, Session.AUTO_ACKNOWLEDGE);
                QueueBrowser browser = session.createBrowser(intakeQueue)) {
            connection.start();
            Enumeration<?> messages = browser.getEnumeration();
            return messages.hasMoreElements() && messages.nextElement() instanceof Message oldest
                    ? Collections.min(List.of(now, Instant.ofEpochMilli(oldest.getJMSTimestamp())))
                    : now;
        }
    }
}
