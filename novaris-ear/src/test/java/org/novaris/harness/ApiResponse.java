package org.novaris.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** An HTTP response with its body in memory. */
public record ApiResponse(HttpResponse<byte[]> httpResponse) {
    private static final ObjectMapper JSON = new ObjectMapper();

    public int getStatus() {
        return httpResponse.statusCode();
    }

    /** Asserts that the response has {@code status}. The failure message includes the body. */
    public ApiResponse expectStatus(int status) {
        assertThat(getStatus()).as("%s", this).isEqualTo(status);
        return this;
    }

    /** Returns the first value of header {@code name}, or an empty string if it is absent. */
    public String getHeader(String name) {
        return httpResponse.headers().firstValue(name).orElse("");
    }

    /** Returns the cookies that this response sets, as the value of a {@code Cookie} header. */
    public String getCookies() {
        return httpResponse.headers().allValues("Set-Cookie").stream()
                .map(cookie -> cookie.split(";", 2)[0])
                .collect(Collectors.joining("; "));
    }

    public byte[] getBytes() {
        return httpResponse.body();
    }

    public String getText() {
        return new String(getBytes(), UTF_8);
    }

    public JsonNode getJson() {
        try {
            return JSON.readTree(getBytes());
        } catch (JacksonException e) {
            throw new AssertionError("Not JSON: " + this, e);
        }
    }

    /** Returns the text at a JSON pointer such as {@code /assessment/payable}, or an empty string if it is absent. */
    public String getTextAt(String pointer) {
        return getJson().at(pointer).asString();
    }

    /** Asserts status 200 and returns the {@code items} array. */
    public List<JsonNode> getItems() {
        return expectStatus(200).getJson().required("items").valueStream().toList();
    }

    @Override
    public String toString() {
        return "%s %s returned %d %s"
                .formatted(httpResponse.request().method(), httpResponse.uri(), getStatus(), getText());
    }
}
