package org.novaris.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProblemTest {
    /** This also fails when a constant is renamed, which would change its URI. */
    @Test
    void documentsEveryTypeWithItsStatus() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("../docs/api.md"));

        assertThat(Enums.getKnownValues(ProblemType.class))
                .allSatisfy(type -> assertThat(lines)
                        .anyMatch(line -> line.matches("\\| [\\d, ]*%d[\\d, ]* \\|[^|]*`%s`.*"
                                .formatted(type.getStatus(), type.getUri().replace("urn:novaris:problem:", "")))));
    }

    @Test
    void infersTypeOfProblemStoredWithoutOne() {
        assertThat(Json.readValue("{\"status\": 409, \"claimNumber\": \"C-0000001\"}", Problem.class)
                        .type())
                .isEqualTo(ProblemType.REFERENCE_IN_USE);
        assertThat(Json.readValue("{\"status\": 422}", Problem.class).type()).isEqualTo(ProblemType.INVALID_REQUEST);
    }

    @Test
    void retainsStatusOfUnknownType() {
        Problem problem = Json.readResponse("{\"type\": \"urn:novaris:problem:new\", \"status\": 409}", Problem.class);

        assertThat(problem.type()).isEqualTo(ProblemType.UNKNOWN);
        assertThat(problem.status()).isEqualTo(409);
    }
}
