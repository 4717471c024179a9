package org.novaris.web.rest;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.annotation.WebFilter;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.novaris.platform.trace.RequestId;

/** Assigns each request an id for log correlation, and returns it in the {@code Novaris-Request-Id} header. */
@WebFilter(urlPatterns = "/*", asyncSupported = true)
public class RequestIdFilter extends HttpFilter {
    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        RequestId.setCurrent(RequestId.generateId());
        response.setHeader("Novaris-Request-Id", RequestId.getCurrent());
        try {
            chain.doFilter(request, response);
        } finally {
            RequestId.setCurrent(RequestId.NONE);
        }
    }
}
