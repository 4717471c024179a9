package org.novaris.web.console.page;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;

/** Creates redirects. An htmx request gets a header in place of a 303, so that the browser loads the whole page. */
@ApplicationScoped
public class Redirects {
    @Inject
    ConsoleRequest request;

    public Response redirectTo(String url) {
        return request.isHtmx()
                ? Response.ok().header("HX-Redirect", url).build()
                : Response.status(Response.Status.SEE_OTHER)
                        .header(HttpHeaders.LOCATION, url)
                        .build();
    }

    public Response redirectTo(String url, String flashMessage) {
        request.setFlashMessage(flashMessage);
        return redirectTo(url);
    }

    /** Reloads the page that contains the form. A request without htmx is redirected to the home page. */
    public Response reloadPage() {
        return request.isHtmx() ? Response.ok().header("HX-Refresh", "true").build() : redirectTo("/");
    }

    public Response reloadPage(String flashMessage) {
        request.setFlashMessage(flashMessage);
        return reloadPage();
    }
}
