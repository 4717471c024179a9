package org.novaris.web.rest;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.novaris.notification.document.DocumentService;

@Path("documents")
@ApplicationScoped
@Tag(ref = "Document")
@SecurityRequirement(name = "account", scopes = "underwriter")
@SecurityRequirement(name = "account", scopes = "adjuster")
@SecurityRequirement(name = "account", scopes = "supervisor")
public class DocumentResource {
    @Inject
    CurrentRequest currentRequest;

    @Inject
    DocumentService documents;

    @GET
    @Path("{document}")
    @Operation(operationId = "document.get", summary = "Downloads a document")
    @APIResponse(responseCode = "200", description = "The PDF.", content = @Content(mediaType = "application/pdf"))
    public Response downloadDocument(@PathParam("document") long id) {
        return Response.ok(documents.getPdf(currentRequest.getCaller(), id), "application/pdf")
                .header(HttpHeaders.CONTENT_DISPOSITION, "inline; filename=\"" + id + ".pdf\"")
                .build();
    }
}
