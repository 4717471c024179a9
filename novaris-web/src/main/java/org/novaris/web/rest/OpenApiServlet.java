package org.novaris.web.rest;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;

/** Serves the OpenAPI document and the page of Swagger UI. Liberty's own endpoint cannot require authentication. */
@WebServlet({"/openapi", "/openapi/ui", "/openapi/ui/"})
public class OpenApiServlet extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String resource = request.getServletPath().equals("/openapi") ? "/openapi/openapi.json" : "/openapi/ui.html";
        response.setContentType(getServletContext().getMimeType(resource) + ";charset=UTF-8");
        try (InputStream content = requireNonNull(OpenApiServlet.class.getResourceAsStream(resource), resource)) {
            content.transferTo(response.getOutputStream());
        }
    }
}
