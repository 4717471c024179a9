package org.novaris.web.rest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.novaris.api.Json;
import tools.jackson.databind.JsonNode;

/** Tests the OpenAPI document that the build generates. */
class OpenApiDocumentTest {
    private final JsonNode document =
            Json.readValue(contentOf(getClass().getResource("/openapi/openapi.json")), JsonNode.class);

    /** Generated clients derive their method names from these ids, so a published id must not change. */
    @Test
    void retainsPublishedOperationIds() {
        Stream<String> operations = document.get("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(method -> String.join(
                                " ",
                                method.getValue().get("operationId").asString(),
                                method.getKey().toUpperCase(Locale.ROOT),
                                path.getKey())));

        assertThat(operations)
                .containsExactlyInAnyOrderElementsOf(contentOf(getClass().getResource("operation-ids.txt"))
                        .lines()
                        .toList());
    }
}
