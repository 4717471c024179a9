package org.novaris.business;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.ManualPage;
import org.novaris.harness.Server;

/** Runs the code blocks of the manual's pages. */
@AnyDatabase
class ManualIT {
    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/tour.md"})
    void runsShellExamples(String page) {
        new ManualPage(Path.of("..", page)).assertShellOutputMatchesComments(Server.getShared());
    }

    @Test
    void compilesAndRunsClientCode() throws IOException {
        String output = new ManualPage(Path.of("../docs/client.md"))
                .runJavaCode(
                        Server.getShared(), "IO.println(claim.cause() + \" \" + claim.losses().getFirst().amount());");

        assertThat(output).contains("WATER 8000.00");
    }
}
