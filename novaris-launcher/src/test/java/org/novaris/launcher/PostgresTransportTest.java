package org.novaris.launcher;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only parses the URLs; 192.0.2.1 is a documentation address. */
class PostgresTransportTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "//127.0.0.1/db",
                "//[::1]:5433/db",
                "db",
                "//192.0.2.1/db?sslmode=verify-full",
                "//192.0.2.1/db?ssl=true"
            })
    void acceptsLoopbackOrVerifiedTls(String location) {
        assertThatCode(() -> PostgresTransport.requireVerifiedTls("jdbc:postgresql:" + location))
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "//192.0.2.1/db",
                "//127.0.0.1,192.0.2.1/db",
                "//192.0.2.1/db?ssl=true&sslmode=require",
                "//192.0.2.1/db?sslmode=verify-ca"
            })
    void rejectsUnverifiedRemoteHost(String location) {
        assertThatThrownBy(() -> PostgresTransport.requireVerifiedTls("jdbc:postgresql:" + location))
                .hasMessageContaining("sslmode=verify-full");
    }
}
