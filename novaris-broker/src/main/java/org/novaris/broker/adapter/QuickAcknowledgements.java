package org.novaris.broker.adapter;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.activemq.command.MessageAck;
import org.apache.activemq.command.Response;
import org.apache.activemq.command.TransactionId;
import org.apache.activemq.command.TransactionInfo;
import org.apache.activemq.transport.Transport;
import org.apache.activemq.transport.TransportFilter;

/**
 * Replaces the one-phase commit of an MDB's transaction, which contains only message acknowledgements, with
 * non-transactional acknowledgements. A transaction that ends in any other way is forwarded unchanged.
 *
 * <p>A commit costs two round trips and an fsync, which would serialize the MDB pool. An acknowledgement that is lost
 * in a crash only causes a redelivery, and every listener is idempotent.
 */
final class QuickAcknowledgements extends TransportFilter {
    private record DeferredTransaction(TransactionInfo begin, List<MessageAck> acks) {}

    private final Map<TransactionId, DeferredTransaction> deferredTransactions = new ConcurrentHashMap<>();

    QuickAcknowledgements(Transport next) {
        super(next);
    }

    @Override
    public void oneway(Object command) throws IOException {
        DeferredTransaction transaction = command instanceof MessageAck ack && ack.isInTransaction()
                ? deferredTransactions.get(ack.getTransactionId())
                : null;
        if (transaction != null) {
            transaction.acks().add((MessageAck) command);
        } else if (command instanceof TransactionInfo begin && begin.getType() == TransactionInfo.BEGIN) {
            deferredTransactions.put(begin.getTransactionId(), new DeferredTransaction(begin, new ArrayList<>()));
        } else {
            next.oneway(command);
        }
    }

    @Override
    public Object request(Object command) throws IOException {
        if (!(command instanceof TransactionInfo transactionInfo)
                || transactionInfo.getTransactionId() == null
                || !deferredTransactions.containsKey(transactionInfo.getTransactionId())) {
            return next.request(command);
        }
        if (transactionInfo.getType() == TransactionInfo.END) {
            return new Response();
        }
        DeferredTransaction transaction =
                requireNonNull(deferredTransactions.remove(transactionInfo.getTransactionId()));
        if (transactionInfo.getType() == TransactionInfo.COMMIT_ONE_PHASE) {
            for (MessageAck ack : transaction.acks()) {
                ack.setTransactionId(null);
                next.oneway(ack);
            }
            return new Response();
        }
        next.oneway(transaction.begin());
        for (MessageAck ack : transaction.acks()) {
            next.oneway(ack);
        }
        return next.request(transactionInfo);
    }
}
