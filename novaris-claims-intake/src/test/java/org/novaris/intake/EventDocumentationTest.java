package org.novaris.intake;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.novaris.api.Enums;
import org.novaris.api.Json;
import org.novaris.api.event.ClaimEventData;
import org.novaris.api.event.CloudEvent;
import org.novaris.api.event.PolicyEventData;
import org.novaris.api.policy.ChangeType;
import org.novaris.claims.ClaimEvent;

/** Checks that docs/messaging.md lists every event type and every field of an event. */
class EventDocumentationTest {
    private static final Path PAGE = Path.of("../docs/messaging.md");

    @Test
    void listsExactlyThePublishedEventTypes() throws IOException {
        List<String> publishedTypes = Stream.concat(
                        Enums.getKnownValues(ChangeType.class).stream().map(ChangeType::getEventType),
                        Arrays.stream(ClaimEvent.values()).map(ClaimEvent::getType))
                .toList();

        assertThat(readTableRows("Event types").keySet()).containsExactlyInAnyOrderElementsOf(publishedTypes);
    }

    @Test
    void listsEveryFieldOfEveryEventObject() throws IOException {
        Map<String, String> rows = readTableRows("Event fields");

        for (Class<?> type : List.of(CloudEvent.class, PolicyEventData.class, ClaimEventData.class)) {
            assertFieldsAreListed(type, rows);
        }
    }

    /** Records in the root package of novaris-api, such as {@code PolicyNumber}, are serialized as strings. */
    private static void assertFieldsAreListed(Type type, Map<String, String> rows) {
        if (type instanceof ParameterizedType collection) {
            assertFieldsAreListed(collection.getActualTypeArguments()[0], rows);
        } else if (type instanceof Class<?> recordClass
                && recordClass.isRecord()
                && !recordClass.getPackageName().equals(Json.class.getPackageName())) {
            for (RecordComponent component : recordClass.getRecordComponents()) {
                String expectedName = component.getAccessor().isAnnotationPresent(JsonUnwrapped.class)
                        ? component.getType().getSimpleName()
                        : component.getName();
                assertThat(rows.get(recordClass.getSimpleName()))
                        .as("the row of %s in %s", recordClass.getSimpleName(), PAGE)
                        .contains("`" + expectedName + "`");
                assertFieldsAreListed(component.getGenericType(), rows);
            }
        }
    }

    /** Returns the table rows under {@code heading}, keyed by the name in their first column. */
    private static Map<String, String> readTableRows(String heading) throws IOException {
        return Files.readAllLines(PAGE).stream()
                .dropWhile(line -> !line.equals("### " + heading))
                .skip(1)
                .takeWhile(line -> !line.startsWith("#"))
                .filter(line -> line.startsWith("| `"))
                .collect(Collectors.toMap(line -> line.substring(3, line.indexOf('`', 3)), line -> line));
    }
}
