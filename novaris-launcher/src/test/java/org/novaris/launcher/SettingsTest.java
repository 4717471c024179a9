package org.novaris.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @Test
    void prefersValueThenEnvironmentThenDefault(@TempDir Path data) throws IOException {
        Files.writeString(
                data.resolve("server.xml"), "<server><variable name='novaris.http.port' value='1'/></server>");

        var settings = new Settings(Map.of(
                "NOVARIS_HOME",
                "..",
                "NOVARIS_DATA",
                data.toString(),
                "NOVARIS_HTTP_PORT",
                "2",
                "NOVARIS_BROKER_PORT",
                "3"));

        assertThat(settings.getValue("novaris.http.port")).isEqualTo("1");
        assertThat(settings.getValue("novaris.broker.port")).isEqualTo("3");
        assertThat(settings.getValue("novaris.db.url")).startsWith("jdbc:h2:file:" + data + "/database/");
        assertThat(settings.findValue("novaris.smtp.host")).isEmpty();
    }
}
