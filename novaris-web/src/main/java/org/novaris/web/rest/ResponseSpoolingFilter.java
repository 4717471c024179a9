package org.novaris.web.rest;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ContainerResponseFilter;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.StreamingOutput;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

/**
 * Gives every download a {@code Content-Length}, so that a client detects a truncated one. A {@link StreamingOutput} is
 * first written to a temporary file, and its failure results in a problem response. Sent directly, it would end as a
 * well-formed 200 with part of the body, because Liberty completes a committed response after an exception.
 */
@Provider
public class ResponseSpoolingFilter implements ContainerResponseFilter {
    @Override
    public void filter(ContainerRequestContext request, ContainerResponseContext response) {
        if (response.getEntity() instanceof byte[] body) {
            response.getHeaders().putSingle(HttpHeaders.CONTENT_LENGTH, body.length);
        } else if (response.getEntity() instanceof StreamingOutput body) {
            try {
                spoolBody(body, response);
            } catch (IOException e) {
                // ProblemMapper would map a plain IOException to a 400.
                throw new UncheckedIOException(e);
            }
        }
    }

    private static void spoolBody(StreamingOutput body, ContainerResponseContext response) throws IOException {
        // On Unix, DELETE_ON_CLOSE unlinks the file when it is opened, so a killed server leaves none.
        var file = FileChannel.open(Files.createTempFile("novaris-response", null), READ, WRITE, DELETE_ON_CLOSE);
        try {
            body.write(Channels.newOutputStream(file));
            if (response.getLength() >= 0 && response.getLength() != file.size()) {
                throw new IllegalStateException("The response body has %d bytes, but its Content-Length is %d."
                        .formatted(file.size(), response.getLength()));
            }
            // The container closes the stream, and with it the file.
            response.setEntity(Channels.newInputStream(file.position(0)));
            // This must follow setEntity, which removes the header.
            response.getHeaders().putSingle(HttpHeaders.CONTENT_LENGTH, file.size());
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }
}
