package org.novaris.web.rest;

import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;
import org.novaris.platform.store.Paging;

/** The paging parameters of a list request. */
public class PageQuery {
    @Parameter(description = "The `next` cursor of the previous page.", schema = @Schema(implementation = String.class))
    @QueryParam("after")
    @Nullable
    Long after;

    @Parameter(
            description = "The page size; 100 by default. A bordereau without it has all rows.",
            schema = @Schema(minimum = "1", maximum = "1000"))
    @QueryParam("limit")
    @Nullable
    Integer limit;

    Paging toPaging() {
        return toPaging(Paging.FIRST_PAGE.limit());
    }

    public Paging toPaging(int defaultLimit) {
        return new Paging(after, requireNonNullElse(limit, defaultLimit));
    }
}
