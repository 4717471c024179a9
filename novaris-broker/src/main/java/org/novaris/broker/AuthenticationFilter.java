package org.novaris.broker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.Principal;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.activemq.broker.Broker;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.command.ConnectionInfo;
import org.apache.activemq.security.SecurityContext;
import org.jspecify.annotations.Nullable;
import org.novaris.common.account.Account;
import org.novaris.common.account.AccountsFile;
import org.novaris.common.account.LoginRateLimiter;
import org.novaris.common.account.PasswordHash;

/** Authenticates {@code serverUser}, and the operators, partners and subscribers of the current accounts file. */
final class AuthenticationFilter extends BrokerFilter {
    private static final Duration SERVER_LOGIN_DELAY = Duration.ofSeconds(2);

    private final LoginRateLimiter rateLimiter = new LoginRateLimiter(InstantSource.system());
    private final AccountsFile accounts;
    private final String serverUser;
    private final String serverPassword;

    /** Caches the SHA-256 digest of each verified password, so that a client that reconnects does not repeat PBKDF2. */
    private final Map<PasswordHash, byte[]> verifiedDigests = new ConcurrentHashMap<>();

    AuthenticationFilter(Broker next, AccountsFile accounts, String serverUser, String serverPassword) {
        super(next);
        this.accounts = accounts;
        this.serverUser = serverUser;
        this.serverPassword = serverPassword;
    }

    @Override
    public void addConnection(ConnectionContext context, ConnectionInfo info) throws Exception {
        if (context.getSecurityContext() == null) {
            if (info.getUserName() == null || info.getPassword() == null) {
                throw new SecurityException("The broker requires a user name and a password.");
            }
            String address = getClientAddress(context);
            enforceRateLimit(address, info.getUserName());
            context.setSecurityContext(authenticateUser(address, info.getUserName(), info.getPassword()));
        }
        super.addConnection(context, info);
    }

    @Override
    public void removeConnection(ConnectionContext context, ConnectionInfo info, Throwable error) throws Exception {
        super.removeConnection(context, info, error);
        context.setSecurityContext(null);
    }

    /** Returns the account as it was at the login, or empty for {@code serverUser}, which has no entry in the file. */
    static Optional<Account> findAccount(ConnectionContext context) {
        return context.getSecurityContext() instanceof AccountSecurityContext caller
                ? Optional.ofNullable(caller.account)
                : Optional.empty();
    }

    /** Returns the remote address without its port, or without the connection number of an in-process transport. */
    private static String getClientAddress(ConnectionContext context) {
        return String.valueOf(context.getConnection().getRemoteAddress()).replaceFirst("[:#]\\d+$", "");
    }

    /**
     * Delays {@code serverUser} instead of rejecting it, so that no client can lock a server out. The delay precedes
     * the password check, so its length does not reveal the result.
     */
    private void enforceRateLimit(String address, String user) throws InterruptedException {
        long retryAfterSeconds = rateLimiter.getRetryAfterSeconds(address, user);
        if (retryAfterSeconds == 0) {
            return;
        }
        if (!user.equals(serverUser)) {
            throw new SecurityException("Too many failed logins to this account from %s. Try again in %s seconds."
                    .formatted(address, retryAfterSeconds));
        }
        Thread.sleep(SERVER_LOGIN_DELAY);
    }

    private AccountSecurityContext authenticateUser(String address, String user, String password)
            throws IOException, NoSuchAlgorithmException {
        if (user.equals(serverUser)
                && MessageDigest.isEqual(calculateDigest(serverPassword), calculateDigest(password))) {
            return new AccountSecurityContext(user, null, Set.of(Permissions.OPERATORS));
        }
        Account account = accounts.readAccounts().get(user);
        if (user.equals(serverUser) || account == null || !verifyPassword(account.password(), password)) {
            rateLimiter.recordFailure(address, user);
            throw new SecurityException("The user name or password is wrong.");
        }
        Set<Principal> principals = Permissions.getPrincipals(account);
        if (principals.isEmpty()) {
            throw new SecurityException("Only partners, subscribers and operators may use the broker.");
        }
        return new AccountSecurityContext(user, account, principals);
    }

    private boolean verifyPassword(PasswordHash hash, String password) throws NoSuchAlgorithmException {
        byte[] digest = calculateDigest(password);
        if (MessageDigest.isEqual(verifiedDigests.get(hash), digest) || hash.matchesPassword(password)) {
            verifiedDigests.put(hash, digest);
            return true;
        }
        return false;
    }

    private static byte[] calculateDigest(String password) throws NoSuchAlgorithmException {
        return MessageDigest.getInstance("SHA-256").digest(password.getBytes(UTF_8));
    }

    private static final class AccountSecurityContext extends SecurityContext {
        private final @Nullable Account account;
        private final Set<Principal> principals;

        AccountSecurityContext(String user, @Nullable Account account, Set<Principal> principals) {
            super(user);
            this.account = account;
            this.principals = principals;
        }

        @Override
        public Set<Principal> getPrincipals() {
            return principals;
        }
    }
}
