package org.novaris.web.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.MessageBodyReader;
import jakarta.ws.rs.ext.MessageBodyWriter;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import org.novaris.api.Json;
import org.novaris.api.Problem;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.web.transfer.TransferLimits;

/** Reads and writes records as JSON. An empty request body is read as an empty object. */
@Provider
@ApplicationScoped
@Produces({MediaType.APPLICATION_JSON, Problem.MEDIA_TYPE})
public class JsonBodyProvider implements MessageBodyReader<Record>, MessageBodyWriter<Record> {
    @Inject
    CurrentRequest call;

    @Inject
    HttpServletRequest request;

    @Inject
    TransferLimits limits;

    @Override
    public boolean isReadable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return type.isRecord();
    }

    @Override
    public Record readFrom(
            Class<Record> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, String> headers,
            InputStream in)
            throws IOException {
        call.checkContentLength(Json.MAX_BYTES >> 20);
        byte[] body;
        try (var _ = limits.acquirePermit(request, TransferLimits.Kind.REQUEST_BODY)) {
            body = in.readNBytes(Json.MAX_BYTES + 1);
        }
        call.cacheBody(body);
        // Prevents CSRF: a cross-site page can post a form or plain text with cached Basic credentials, but not JSON.
        if (headers.containsKey(HttpHeaders.CONTENT_TYPE) && !MediaType.APPLICATION_JSON_TYPE.isCompatible(media)) {
            throw new Refusal(ProblemType.UNSUPPORTED_MEDIA_TYPE, "Send the header Content-Type: application/json.");
        }
        return Json.readRequest(body.length == 0 ? "{}".getBytes(UTF_8) : body, type);
    }

    @Override
    public boolean isWriteable(Class<?> type, Type generic, Annotation[] annotations, MediaType media) {
        return type.isRecord();
    }

    @Override
    public void writeTo(
            Record value,
            Class<?> type,
            Type generic,
            Annotation[] annotations,
            MediaType media,
            MultivaluedMap<String, Object> headers,
            OutputStream out)
            throws IOException {
        out.write(Json.writeValue(value).getBytes(UTF_8));
    }
}
