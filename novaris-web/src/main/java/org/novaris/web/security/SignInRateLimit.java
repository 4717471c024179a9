package org.novaris.web.security;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import org.novaris.common.account.LoginRateLimiter;

/** Produces the one {@link LoginRateLimiter} that the sign-in page and HTTP Basic authentication share. */
@Dependent
public class SignInRateLimit {
    @Produces
    @Singleton
    static LoginRateLimiter createRateLimiter(Clock clock) {
        return new LoginRateLimiter(clock);
    }

    public static String formatErrorMessage(long retryAfterSeconds) {
        return "Too many failed sign-ins to this account. Try again in " + retryAfterSeconds + " seconds.";
    }
}
