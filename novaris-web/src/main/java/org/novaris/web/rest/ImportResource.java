package org.novaris.web.rest;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.headers.Header;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.novaris.api.Refusal;
import org.novaris.api.importing.ImportKind;
import org.novaris.api.importing.ImportOptions;
import org.novaris.api.importing.ImportPreview;
import org.novaris.api.importing.ImportResult;
import org.novaris.imports.ImportService;
import org.novaris.imports.file.ImportFile;
import org.novaris.platform.request.Caller;

/** The import endpoints. The request body is the file, regardless of its {@code Content-Type}. */
@Path("imports")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
@Tag(ref = "Import")
@SecurityRequirement(name = "account", scopes = "supervisor")
public class ImportResource {
    @Inject
    AsyncResponseExecutor responseExecutor;

    @Inject
    CurrentRequest currentRequest;

    @Inject
    HttpServletRequest request;

    @Inject
    ImportService imports;

    @POST
    @Path("{kind}")
    @Operation(operationId = "import.start", summary = "Imports a file")
    @Parameter(name = "Prefer", ref = "Prefer")
    @Parameter(ref = "ImportOptions")
    @RequestBody(ref = "ImportFile")
    @APIResponse(
            responseCode = "200",
            description = "The import has finished.",
            content = @Content(schema = @Schema(implementation = ImportResult.class)))
    @APIResponse(
            responseCode = "202",
            description = "The import is running.",
            headers = @Header(name = "Location", ref = "Location"),
            content = @Content(schema = @Schema(implementation = ImportResult.class)))
    public CompletionStage<Response> startImport(@PathParam("kind") ImportKind kind, @Context UriInfo uri)
            throws IOException {
        Caller caller = currentRequest.getCaller();
        Duration timeout = currentRequest.getWaitTimeout();
        ImportService.StartedImport started = imports.startImport(caller, kind, parseOptions(uri), openRequestBody());
        if (timeout.isZero()) {
            return CompletableFuture.completedStage(buildAcceptedResponse(imports.getResult(caller, started.id())));
        }
        return started.completion()
                .thenApply(ended -> true)
                .toCompletableFuture()
                .completeOnTimeout(false, timeout.toMillis(), TimeUnit.MILLISECONDS)
                .thenApplyAsync(ended -> buildResponse(imports.getResult(caller, started.id())), responseExecutor);
    }

    @POST
    @Path("{kind}/preview")
    @Operation(operationId = "import.preview", summary = "Previews the mapping of a file's columns")
    @Parameter(ref = "ImportOptions")
    @RequestBody(ref = "ImportFile")
    public ImportPreview previewImport(@PathParam("kind") ImportKind kind, @Context UriInfo uri) throws IOException {
        return imports.previewFile(currentRequest.getCaller(), kind, parseOptions(uri), openRequestBody());
    }

    @GET
    @Path("runs/{id}")
    @Operation(operationId = "import.find", summary = "Reads an import's progress or result")
    @APIResponse(
            responseCode = "200",
            description = "The import has finished.",
            content = @Content(schema = @Schema(implementation = ImportResult.class)))
    @APIResponse(
            responseCode = "202",
            description = "The import is running.",
            content = @Content(schema = @Schema(implementation = ImportResult.class)))
    @APIResponse(responseCode = "409", ref = "409")
    public Response getImport(@PathParam("id") String id) {
        return buildResponse(imports.getResult(currentRequest.getCaller(), id));
    }

    private InputStream openRequestBody() throws IOException {
        currentRequest.checkContentLength(ImportFile.MAX_MEGABYTES);
        return request.getInputStream();
    }

    private static ImportOptions parseOptions(UriInfo uri) {
        Map<String, String> query = new HashMap<>();
        uri.getQueryParameters().forEach((name, values) -> {
            if (values.size() != 1) {
                throw Refusal.ofInvalidField(name, "must have one value");
            }
            query.put(name, values.get(0));
        });
        return ImportOptions.fromQuery(query);
    }

    private static Response buildResponse(ImportResult result) {
        return result.status() == ImportResult.Status.DONE
                ? Response.ok(result).build()
                : buildAcceptedResponse(result);
    }

    private static Response buildAcceptedResponse(ImportResult progress) {
        return Response.accepted(progress)
                .header(HttpHeaders.LOCATION, "/api/imports/runs/" + progress.id())
                .header(HttpHeaders.RETRY_AFTER, 1)
                .build();
    }
}
