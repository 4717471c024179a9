package org.novaris.web.console;

import static jakarta.ws.rs.core.MediaType.TEXT_HTML;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import org.novaris.common.account.LoginRateLimiter;
import org.novaris.web.console.form.FormFields;
import org.novaris.web.console.page.Redirects;
import org.novaris.web.console.page.View;
import org.novaris.web.security.ReturnUrls;
import org.novaris.web.security.SessionManager;
import org.novaris.web.security.SignInRateLimit;

/** Signs accounts in and out. */
@Path("/")
@Produces(TEXT_HTML)
@ApplicationScoped
public class SignInController {
    static final String PATH = "/sign-in";

    /** {@code providerName} is null unless an OpenID Connect provider is configured. */
    public record SignInPage(
            String account,
            String next,
            @Nullable String errorMessage,
            @Nullable String providerName) {}

    @Inject
    HttpServletRequest request;

    @Inject
    FormFields form;

    @Inject
    Redirects redirects;

    @Inject
    LoginRateLimiter rateLimiter;

    @Inject
    SessionManager sessions;

    @Inject
    @ConfigProperty(name = "novaris.oidc.name")
    Optional<String> providerName;

    @GET
    @Path(PATH)
    public View showForm() {
        return createView("", null);
    }

    @POST
    @Path(PATH)
    public Response signIn() {
        String account = form.getText("account").strip();
        long retryAfterSeconds = rateLimiter.getRetryAfterSeconds(request.getRemoteAddr(), account);
        if (retryAfterSeconds > 0) {
            return Response.status(Response.Status.TOO_MANY_REQUESTS)
                    .entity(createView(account, SignInRateLimit.formatErrorMessage(retryAfterSeconds)))
                    .build();
        }
        if (sessions.signInWithPassword(request, account, form.getText("password"))) {
            return redirects.redirectTo(getNextUrl());
        }
        rateLimiter.recordFailure(request.getRemoteAddr(), account);
        return createView(account, "The account or the password is wrong.").toResponse();
    }

    @POST
    @Path("sign-out")
    public Response signOut() {
        sessions.endSession(request);
        return redirects.redirectTo(PATH);
    }

    private View createView(String account, @Nullable String errorMessage) {
        return new View("signIn", new SignInPage(account, getNextUrl(), errorMessage, providerName.orElse(null)));
    }

    private String getNextUrl() {
        return ReturnUrls.toLocalUrl(form.getText("next"));
    }
}
