package org.novaris.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.novaris.api.claim.ClosureRequest;
import org.novaris.api.importing.ImportKind;
import org.novaris.api.importing.ImportOptions;
import org.novaris.api.report.TriangleRow;
import org.novaris.api.report.YearBasis;

class EnumsTest {
    /** These enums occur only as request values, so a response never has a constant that the client lacks. */
    private static final Set<Class<?>> REQUEST_ENUMS = Set.of(
            ImportKind.class,
            ImportOptions.DateOrder.class,
            ImportOptions.Decimal.class,
            TriangleRow.Measure.class,
            YearBasis.class);

    /** Scans the compiled classes, so that a new enum is tested without being listed. */
    static List<Class<?>> findResponseEnums() throws IOException, ClassNotFoundException {
        Path classes = Path.of("target/classes");
        var enums = new ArrayList<Class<?>>();
        try (var files = Files.walk(classes)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                Class<?> type = Class.forName(classes.relativize(file)
                        .toString()
                        .replace(".class", "")
                        .replace('/', '.'));
                if (type.isEnum() && !REQUEST_ENUMS.contains(type)) {
                    enums.add(type);
                }
            }
        }
        return enums;
    }

    @ParameterizedTest
    @MethodSource("findResponseEnums")
    void readsNewValueInResponseAsUnknown(Class<?> type) {
        assertThat(Json.readResponse("\"ADDED_LATER\"", type)).hasToString("UNKNOWN");
    }

    @ParameterizedTest
    @MethodSource("findResponseEnums")
    void rejectsUnknownAsParameter(Class<?> type) {
        assertThatThrownBy(() -> Json.readParameter("value", "unknown", type))
                .hasMessageStartingWith("value must be one of")
                .hasMessageNotContaining("UNKNOWN");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UNKNOWN", "ADDED_LATER"})
    void rejectsUnknownValueInRequest(String closure) {
        byte[] request = "{\"closure\": \"%s\"}".formatted(closure).getBytes(UTF_8);

        assertThatThrownBy(() -> Json.readRequest(request, ClosureRequest.class))
                .hasMessage("closure must be one of SETTLED, DENIED, WITHDRAWN, DUPLICATE.");
    }
}
