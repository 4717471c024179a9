package org.novaris.common.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccountTest {
    static final PasswordHash HASH = PasswordHash.of("größe");

    @Test
    void saltsHashAndMatchesOnlyItsPassword() {
        assertThat(HASH.matchesPassword("größe")).isTrue();
        assertThat(HASH.matchesPassword("grösse")).isFalse();
        assertThat(PasswordHash.of("größe")).isNotEqualTo(HASH);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a.", ".a", "a..b", "a.*", "a>", "a,b", "a\"b", "a b", "a\n", "novaris:server", "${x}"})
    void rejectsNameWithWildcardOrXmlSyntax(String name) {
        assertThatIllegalArgumentException().isThrownBy(() -> new Account(name, HASH, Set.of()));
    }
}
