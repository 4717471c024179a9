package org.novaris.broker;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.Connection;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.command.ConnectionInfo;
import org.novaris.common.account.Account;
import org.novaris.common.account.AccountsFile;

/** Closes a connection if its account has been removed, or its roles or password have changed since the login. */
final class AccountRevocationFilter extends BrokerFilter {
    private static final Logger LOG = Logger.getLogger(AccountRevocationFilter.class.getName());
    private static final long POLL_INTERVAL_MILLIS = 1000;

    private final AccountsFile accounts;
    private final Map<Connection, Account> accountsByConnection = new ConcurrentHashMap<>();

    AccountRevocationFilter(Broker next, AccountsFile accounts) {
        super(next);
        this.accounts = accounts;
    }

    /** Schedules the polling task, which the broker's scheduler cancels on shutdown. */
    @Override
    public void start() throws Exception {
        super.start();
        getScheduler().executePeriodically(this::closeRevokedConnections, POLL_INTERVAL_MILLIS);
    }

    @Override
    public void addConnection(ConnectionContext context, ConnectionInfo info) throws Exception {
        super.addConnection(context, info);
        AuthenticationFilter.findAccount(context)
                .ifPresent(account -> accountsByConnection.put(context.getConnection(), account));
    }

    @Override
    public void removeConnection(ConnectionContext context, ConnectionInfo info, Throwable error) throws Exception {
        accountsByConnection.remove(context.getConnection());
        super.removeConnection(context, info, error);
    }

    private void closeRevokedConnections() {
        // Copy the connections before reading the file, so that the file contains every newly added account.
        Map<Connection, Account> connections = Map.copyOf(accountsByConnection);
        try {
            Map<String, Account> currentAccounts = connections.isEmpty() ? Map.of() : accounts.readAccounts();
            connections.forEach((connection, account) -> {
                if (!account.equals(currentAccounts.get(account.name()))) {
                    connection.serviceExceptionAsync(
                            new IOException("The account " + account.name() + " was removed or changed."));
                }
            });
        } catch (IOException | RuntimeException e) {
            LOG.log(Level.WARNING, "The broker cannot read accounts.xml to check its open connections.", e);
        }
    }
}
