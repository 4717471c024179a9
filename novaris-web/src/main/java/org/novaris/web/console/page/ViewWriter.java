package org.novaris.web.console.page;

import static jakarta.ws.rs.core.MediaType.TEXT_HTML;
import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyWriter;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.Map;

/** Renders a {@link View} with jte. Besides its model, the template receives the {@link ConsoleRequest}. */
@Provider
@ApplicationScoped
@Produces(TEXT_HTML)
public class ViewWriter implements MessageBodyWriter<View> {
    private final TemplateEngine templates = TemplateEngines.createEngine();

    @Inject
    ConsoleRequest request;

    @Override
    public boolean isWriteable(Class<?> type, Type genericType, Annotation[] annotations, MediaType mediaType) {
        return type == View.class;
    }

    @Override
    public void writeTo(
            View view,
            Class<?> type,
            Type genericType,
            Annotation[] annotations,
            MediaType mediaType,
            MultivaluedMap<String, Object> headers,
            OutputStream body)
            throws IOException {
        // The page is buffered, so that a failing template results in an error page and not in a truncated 200.
        var html = new StringOutput();
        templates.render(view.template() + ".jte", Map.of("request", request, "page", view.page()), html);
        headers.putSingle(HttpHeaders.CONTENT_TYPE, TEXT_HTML + ";charset=UTF-8");
        body.write(html.toString().getBytes(UTF_8));
    }
}
