package org.novaris.platform.messaging.outbox;

import tools.jackson.databind.node.ObjectNode;

/** Differences between the top-level fields of JSON objects. A field that is null in a patch has been removed. */
public final class JsonPatches {
    private JsonPatches() {}

    /** Returns the fields that differ between {@code before} and {@code after}, neither of which has a null field. */
    public static ObjectNode createPatch(ObjectNode before, ObjectNode after) {
        ObjectNode patch = before.objectNode();
        before.propertyNames().forEach(patch::putNull);
        patch.setAll(after);
        // The text is compared, because a parsed number and a converted one can have different node types.
        return patch.remove(before.propertyNames().stream()
                .filter(name ->
                        before.path(name).toString().equals(after.path(name).toString()))
                .toList());
    }

    /** Updates {@code target} in place and returns it. */
    public static ObjectNode applyPatch(ObjectNode target, ObjectNode patch) {
        return target.setAll(patch).removeNulls();
    }
}
