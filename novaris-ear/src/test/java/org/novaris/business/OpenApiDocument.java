package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.novaris.harness.ApiResponse;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The document served at {@code /openapi}. Operation keys have the form {@code GET /claims/{claim}}. */
record OpenApiDocument(JsonNode document) {
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    Map<String, JsonNode> getOperations() {
        var operations = new TreeMap<String, JsonNode>();
        document.get("paths")
                .forEachEntry((path, verbs) -> verbs.forEachEntry((verb, operation) -> operations.put(
                        verb.toUpperCase(Locale.ROOT) + " " + path.replaceFirst("^/api", ""), operation)));
        return operations;
    }

    List<String> getParameterNames(String operation, String location) {
        return getOperations()
                .get(operation)
                .path("parameters")
                .valueStream()
                .map(this::resolveReference)
                .filter(parameter -> parameter.get("in").asString().equals(location))
                .map(parameter -> parameter.get("name").asString())
                .toList();
    }

    /** Returns the example request body, or an empty string if {@code operation} has no body. */
    String getExample(String operation) {
        JsonNode content = resolveReference(getOperations().get(operation).path("requestBody"))
                .path("content");
        return content.has("application/json")
                ? resolveReference(content.get("application/json").get("schema"))
                        .requiredAt("/examples/0")
                        .toString()
                : content.path("text/csv").path("example").asString();
    }

    void assertDescribes(String operation, ApiResponse actualResponse) {
        JsonNode response = resolveReference(
                getOperations().get(operation).get("responses").path(Integer.toString(actualResponse.getStatus())));
        assertThat(response.has("description"))
                .as("the status of %s", actualResponse)
                .isTrue();
        response.path("headers")
                .forEachEntry((name, header) ->
                        assertThat(actualResponse.getHeader(name)).as(name).isNotEmpty());
        if (actualResponse.getBytes().length > 0) {
            JsonNode content = response.path("content")
                    .path(actualResponse.getHeader("Content-Type").split(";", 2)[0]);
            assertThat(content.isObject()).as("the type of %s", actualResponse).isTrue();
            if (actualResponse.getHeader("Content-Type").contains("json")) {
                assertMatchesSchema(content.required("schema"), actualResponse.getJson());
            }
        }
    }

    /** Also rejects undeclared fields, which the published schemas allow for forward compatibility. */
    void assertMatchesSchema(JsonNode schema, JsonNode value) {
        ObjectNode rootSchema = (ObjectNode) schema.deepCopy();
        rootSchema.set("components", document.get("components").deepCopy());
        rootSchema
                .at("/components/schemas")
                .valueStream()
                .filter(record -> record.has("properties"))
                .forEach(record -> ((ObjectNode) record).put("additionalProperties", false));
        assertThat(SCHEMAS.getSchema(rootSchema)
                        .validate(value, run -> run.executionConfig(config -> config.formatAssertionsEnabled(true))))
                .as("%s", value)
                .isEmpty();
    }

    JsonNode resolveReference(JsonNode node) {
        return node.has("$ref")
                ? document.requiredAt(node.get("$ref").asString().substring(1))
                : node;
    }
}
