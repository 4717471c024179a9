package org.novaris.web.security;

import com.ibm.websphere.security.auth.WSSubject;
import com.ibm.wsspi.security.registry.RegistryHelper;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivilegedAction;
import java.util.Hashtable;
import java.util.Map;
import java.util.Set;
import javax.security.auth.Subject;
import javax.security.auth.login.FailedLoginException;
import javax.security.auth.login.LoginContext;
import javax.security.auth.login.LoginException;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.novaris.common.account.Account;
import org.novaris.common.account.AccountsFile;

/**
 * Reads the current state of an account without its password, bypassing Liberty's authentication cache. Jakarta EE has
 * no API for that, so this class uses Liberty's.
 */
@ApplicationScoped
class AccountRegistry {
    /** A new password or a disabled account changes one of these. The operator declares them as extended properties. */
    private static final Set<String> CREDENTIAL_ATTRIBUTES =
            Set.of("pwdLastSet", "userAccountControl", "pwdChangedTime");

    private static final String USER_ID_PROPERTY = "com.ibm.wsspi.security.cred.userId";

    /** A value that changes whenever the password of an account does. */
    sealed interface CredentialVersion {}

    record FileVersion(Account account) implements CredentialVersion {}

    record DirectoryVersion(Map<String, Object> attributes) implements CredentialVersion {}

    @Inject
    @ConfigProperty(name = "novaris.data")
    String dataDirectory;

    /** Throws if the directory is unavailable or does not contain {@code name}, unless the accounts file does. */
    CredentialVersion readCredentialVersion(String name) throws IOException, GeneralSecurityException {
        Account account =
                new AccountsFile(Path.of(dataDirectory)).readAccounts().get(name);
        if (account != null) {
            return new FileVersion(account);
        }
        return new DirectoryVersion(
                RegistryHelper.getUserRegistry(null).getAttributesForUser(name, CREDENTIAL_ATTRIBUTES));
    }

    /** Throws unless {@code password} is the current password of {@code name}, whose state is {@code version}. */
    void verifyCurrentPassword(String name, String password, CredentialVersion version)
            throws IOException, GeneralSecurityException {
        boolean isCurrent = version instanceof FileVersion(Account account)
                ? account.password().matchesPassword(password)
                : RegistryHelper.getUserRegistry(null).checkPassword(name, password) != null;
        if (!isCurrent) {
            throw new FailedLoginException("The password of " + name + " has changed.");
        }
    }

    /** Asserts the identity {@code name} to Liberty, which reads its groups and applies the role bindings. */
    @SuppressWarnings("JdkObsolete") // Liberty's login module requires a Hashtable.
    AuthenticatedUser loadUser(HttpServletRequest request, String name) throws LoginException {
        var subject = new Subject();
        subject.getPublicCredentials().add(new Hashtable<>(Map.of(USER_ID_PROPERTY, name)));
        new LoginContext("system.DEFAULT", subject).login();
        PrivilegedAction<AuthenticatedUser> readUser = () -> AuthenticatedUser.fromContainer(request);
        return (AuthenticatedUser) WSSubject.doAs(subject, readUser, /* setCaller= */ true);
    }
}
