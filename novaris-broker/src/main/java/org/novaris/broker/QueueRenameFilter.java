package org.novaris.broker;

import static java.lang.System.Logger.Level.WARNING;

import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.region.Queue;
import org.apache.activemq.command.ActiveMQQueue;
import org.novaris.common.io.AtomicFiles;

/** Persists the queue names in the store's directory, and moves the pending messages of a renamed queue at startup. */
final class QueueRenameFilter extends BrokerFilter {
    private static final System.Logger LOG = System.getLogger(QueueRenameFilter.class.getName());

    /** The queue names, keyed by variable name. */
    private final Map<String, String> queues;

    QueueRenameFilter(Broker next, Map<String, String> queues) {
        super(next);
        this.queues = queues;
    }

    @Override
    public void start() throws Exception {
        super.start();
        Path file = getBrokerService()
                .getPersistenceAdapter()
                .getDirectory()
                .toPath()
                .resolve("queues.properties");
        var names = new Properties();
        if (Files.exists(file)) {
            names.load(new StringReader(Files.readString(file)));
        }
        for (var queue : queues.entrySet()) {
            String previousName = names.getProperty(queue.getKey(), queue.getValue());
            if (!previousName.equals(queue.getValue())) {
                movePendingMessages(queue.getKey(), previousName, queue.getValue());
            }
        }
        names.putAll(queues);
        var content = new StringWriter();
        names.store(content, null);
        AtomicFiles.writeString(file, content.toString());
    }

    private void movePendingMessages(String variable, String previousName, String name) throws Exception {
        var previousQueue = getDestinationMap().get(new ActiveMQQueue(previousName));
        if (previousQueue == null
                || previousQueue.getDestinationStatistics().getMessages().getCount() == 0) {
            return;
        }
        if (queues.containsValue(previousName)) {
            throw new IllegalStateException(
                    "%s has pending messages in %s, which is now the name of another queue. Rename one queue per restart."
                            .formatted(variable, previousName));
        }
        int movedCount = ((Queue) BrokerStatus.unwrapDestination(previousQueue))
                .moveMatchingMessagesTo(getAdminConnectionContext(), "", new ActiveMQQueue(name), Integer.MAX_VALUE);
        LOG.log(
                WARNING,
                "{0} has changed, so {1} pending messages were moved from {2} to {3}.",
                variable,
                movedCount,
                previousName,
                name);
    }
}
