package org.novaris.web.console;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ContainerResponseFilter;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.Provider;
import org.novaris.api.Problem;
import org.novaris.web.console.form.FormFields;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.View;

/** Renders each {@link Problem} from the API's exception mapper as HTML, and disables caching of all responses. */
@Provider
@ApplicationScoped
public class ProblemPageFilter implements ContainerResponseFilter {
    @Inject
    ConsoleRequest request;

    @Inject
    FormFields form;

    @Override
    public void filter(ContainerRequestContext context, ContainerResponseContext response) {
        response.getHeaders().putSingle(HttpHeaders.CACHE_CONTROL, "no-store");
        if (!(response.getEntity() instanceof Problem problem)) {
            return;
        }
        View view = new View("problem", problem);
        if (request.isHtmx() && request.isPost()) {
            // The form keeps its input and receives only the errors. htmx inserts a response only if it is a 2xx.
            view = new View("form/problem", form.mapToFormFields(problem));
            response.setStatusInfo(Response.Status.OK);
        }
        response.setEntity(view, response.getEntityAnnotations(), MediaType.TEXT_HTML_TYPE);
    }
}
