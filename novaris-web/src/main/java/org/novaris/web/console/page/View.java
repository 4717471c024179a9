package org.novaris.web.console.page;

import jakarta.ws.rs.core.Response;

/**
 * A response entity that {@link ViewWriter} renders as HTML.
 *
 * @param template the path under {@code src/main/jte}, without the extension
 * @param page the model, which the template receives as its parameter {@code page}
 */
public record View(String template, Object page) {
    /** The default number of rows on one page of a list. */
    public static final int PAGE_SIZE = 50;

    public Response toResponse() {
        return Response.ok(this).build();
    }
}
