package org.novaris.platform.messaging.outbox;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.novaris.api.Json;
import tools.jackson.databind.node.ObjectNode;

class JsonPatchesTest {
    private final ObjectNode before = parseObject("""
            {"unchanged": {"id": 1}, "changed": [1], "removed": "a"}""");
    private final ObjectNode after = parseObject("""
            {"unchanged": {"id": 1}, "changed": [1, 2], "added": "b"}""");

    @Test
    void containsOnlyChangedAddedAndRemovedFields() {
        assertThat(JsonPatches.createPatch(before, after)).isEqualTo(parseObject("""
                {"changed": [1, 2], "removed": null, "added": "b"}"""));
    }

    @Test
    void restoresNewObjectFromOldObjectAndPatch() {
        assertThat(JsonPatches.applyPatch(before, JsonPatches.createPatch(before, after)))
                .isEqualTo(after);
    }

    @Test
    void treatsParsedIntAndConvertedLongAsEqual() {
        assertThat(JsonPatches.createPatch(
                        parseObject("{\"id\": 1}"), before.objectNode().put("id", 1L)))
                .isEmpty();
    }

    private static ObjectNode parseObject(String json) {
        return Json.readValue(json, ObjectNode.class);
    }
}
