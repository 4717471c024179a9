package org.novaris.platform.messaging.recovery;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Resource;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.inject.Inject;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import jakarta.jms.Topic;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.novaris.api.Json;
import org.novaris.platform.messaging.jms.CachedJmsSession;
import org.novaris.platform.time.BackgroundLoop;

/** Polls the brokers for {@link StoreReport}s. Each broker of a network answers a new subscription with one report. */
@Singleton
@Startup
@TransactionManagement(TransactionManagementType.BEAN)
public class BrokerStorePoller {
    private static final Duration POLL_INTERVAL = Duration.ofSeconds(1);
    private static final Duration FIRST_REPORT_TIMEOUT = Duration.ofSeconds(4);
    private static final Duration NEXT_REPORT_TIMEOUT = Duration.ofMillis(500);

    @Resource(lookup = "jms/novaris/connectionFactory", shareable = false)
    ConnectionFactory connectionFactory;

    @Resource(lookup = "jms/novaris/brokerStoresTopic")
    Topic reportTopic;

    @Resource
    ManagedThreadFactory threadFactory;

    @Inject
    BrokerStoreRecovery recovery;

    private CachedJmsSession<Topic> session;
    private BackgroundLoop loop;

    @PostConstruct
    void startPolling() {
        session = new CachedJmsSession<>(connectionFactory, _ -> reportTopic);
        loop = BackgroundLoop.start(threadFactory, "broker store check", POLL_INTERVAL, () -> {
            recovery.checkStores(this::requestReports);
            return false;
        });
    }

    @PreDestroy
    void stopPolling() {
        loop.close();
        session.close();
    }

    private List<StoreReport> requestReports() throws JMSException {
        List<StoreReport> reports = new ArrayList<>();
        session.runInSession((openSession, topic) -> {
            try (MessageConsumer consumer = openSession.createConsumer(topic)) {
                Message message = consumer.receive(FIRST_REPORT_TIMEOUT.toMillis());
                if (message == null) {
                    throw new JMSException(
                            "No report on jms/novaris/brokerStoresTopic within " + FIRST_REPORT_TIMEOUT.toMillis()
                                    + " ms. The broker is unavailable, or its novaris-broker.jar is older than this server.");
                }
                // The deadline is fixed, because other servers' subscriptions cause reports too.
                long deadline = System.nanoTime() + NEXT_REPORT_TIMEOUT.toNanos();
                while (message != null) {
                    reports.add(Json.readValue(message.getBody(String.class), StoreReport.class));
                    long remainingMillis =
                            Duration.ofNanos(deadline - System.nanoTime()).toMillis();
                    message = remainingMillis > 0 ? consumer.receive(remainingMillis) : null;
                }
            }
        });
        return reports;
    }
}
