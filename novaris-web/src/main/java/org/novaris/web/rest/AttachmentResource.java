package org.novaris.web.rest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.novaris.web.rest.ClaimResource.buildCreatedResponse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.Part;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Page;
import org.novaris.api.Refusal;
import org.novaris.api.claim.Attachment;
import org.novaris.claims.ClaimAccess;
import org.novaris.claims.attachment.AttachmentService;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.Upload;

@Path("claims/{claim}/attachments")
@ApplicationScoped
@Tag(ref = "Attachment")
@SecurityRequirement(name = "account", scopes = "adjuster")
@SecurityRequirement(name = "account", scopes = "supervisor")
public class AttachmentResource {
    @Inject
    CurrentRequest currentRequest;

    @Inject
    HttpServletRequest request;

    @Inject
    AttachmentService attachments;

    @POST
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "attachment.add", summary = "Attaches a file to a claim")
    @RequestBody(ref = "AttachmentFile")
    @APIResponseSchema(responseCode = "201", value = Attachment.class)
    public Response addAttachment(@PathParam("claim") ClaimNumber number) throws IOException {
        // Authorizes before reading the body, so that a caller without the role cannot fill the disk.
        ClaimAccess.requireStaff(currentRequest.getCaller());
        // Allows 1 MB for the multipart framing. Upload enforces the exact limit on the file.
        currentRequest.checkContentLength(AttachmentService.MAX_MEGABYTES + 1);
        Part part = getSingleFilePart();
        try (InputStream content = part.getInputStream();
                Upload upload = Upload.receiveBody(content, AttachmentService.MAX_MEGABYTES)) {
            Caller caller =
                    currentRequest.getCaller((upload.getChecksum() + part.getSubmittedFileName()).getBytes(UTF_8));
            return buildCreatedResponse(attachments.addAttachment(caller, number, part.getSubmittedFileName(), upload));
        } finally {
            part.delete();
        }
    }

    @GET
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(operationId = "attachment.list", summary = "Lists a claim's attachments")
    public Page<Attachment> listAttachments(@PathParam("claim") ClaimNumber number, @BeanParam PageQuery page) {
        return attachments.listAttachments(currentRequest.getCaller(), number, page.toPaging());
    }

    /** The response headers make a browser save the file instead of rendering or executing it. */
    @GET
    @Path("{attachment}")
    @Operation(operationId = "attachment.download", summary = "Downloads an attachment")
    @APIResponse(
            responseCode = "200",
            description = "The file.",
            content = @Content(mediaType = MediaType.APPLICATION_OCTET_STREAM))
    public Response downloadAttachment(@PathParam("claim") ClaimNumber number, @PathParam("attachment") long id) {
        AttachmentService.Download download = attachments.openDownload(currentRequest.getCaller(), number, id);
        String name = URLEncoder.encode(download.getAttachment().fileName(), UTF_8)
                .replace("+", "%20")
                .replace("*", "%2A");
        return Response.ok((StreamingOutput) download::writeContent, MediaType.APPLICATION_OCTET_STREAM)
                .header(HttpHeaders.CONTENT_LENGTH, download.getAttachment().size())
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename*=UTF-8''" + name)
                .header("X-Content-Type-Options", "nosniff")
                .header("Content-Security-Policy", "default-src 'none'; sandbox")
                .build();
    }

    private Part getSingleFilePart() throws IOException {
        List<Part> files;
        try {
            files = request.getParts().stream()
                    .filter(part -> part.getSubmittedFileName() != null)
                    .toList();
        } catch (IllegalStateException tooLarge) {
            throw Refusal.ofTooLarge("An attachment may have at most " + AttachmentService.MAX_MEGABYTES + " MB.");
        } catch (ServletException notMultipart) {
            throw Refusal.ofMalformedRequest("Send the file as multipart/form-data.");
        }
        if (files.size() != 1) {
            throw Refusal.ofInvalidField("file", "must be the one part with a file name; there are " + files.size());
        }
        return files.get(0);
    }
}
