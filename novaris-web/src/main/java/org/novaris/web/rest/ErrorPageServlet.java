package org.novaris.web.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.IOException;
import org.novaris.api.Json;
import org.novaris.api.Problem;

/**
 * The error page of {@code web.xml}. Writes Liberty's own error responses as problem details, without a stack trace.
 */
@WebServlet("/WEB-INF/problem")
public class ErrorPageServlet extends HttpServlet {
    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        writeProblem(
                response,
                ProblemMapper.createProblem(
                        request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer status
                                ? status
                                : 404));
    }

    public static void writeProblem(HttpServletResponse response, Problem problem) throws IOException {
        if (response.isCommitted()) {
            // Liberty's OpenID Connect client has already sent a response.
            return;
        }
        if (problem.status() == HttpServletResponse.SC_SERVICE_UNAVAILABLE) {
            response.setIntHeader(HttpHeaders.RETRY_AFTER, ProblemMapper.RETRY_AFTER_SECONDS);
        }
        response.setStatus(problem.status());
        response.setContentType(Problem.MEDIA_TYPE);
        response.getOutputStream().write(Json.writeValue(problem).getBytes(UTF_8));
    }
}
