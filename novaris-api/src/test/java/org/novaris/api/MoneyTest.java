package org.novaris.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.Currency;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoneyTest {
    private static Money createMoney(String amount, String currency) {
        return new Money(new BigDecimal(amount), Currency.getInstance(currency));
    }

    @ParameterizedTest
    @CsvSource({
        "10.5, JPY, 11 JPY",
        "10.005, EUR, 10.01 EUR",
        "10.0049, EUR, 10.00 EUR",
        "10.0005, KWD, 10.001 KWD",
        "10, KWD, 10.000 KWD"
    })
    void roundsHalfUpToTheMinorUnit(String amount, String currency, String expected) {
        assertThat(createMoney(amount, currency)).hasToString(expected);
    }

    @Test
    void rejectsAdditionOfDifferentCurrencies() {
        assertThatThrownBy(() -> createMoney("1", "EUR").plus(createMoney("1", "USD")))
                .hasMessage("Cannot combine EUR with USD");
    }

    @Test
    void rejectsInputWithExcessDecimals() {
        assertThatThrownBy(() -> Money.exactly(new BigDecimal("10.50"), Currency.getInstance("JPY"), "premium"))
                .hasMessage("premium has more decimals than the 0 of JPY.");
        assertThat(Money.exactly(new BigDecimal("10.00"), Currency.getInstance("JPY"), "premium"))
                .hasToString("10 JPY");
    }

    @Test
    void retainsDecimalsWithoutCurrency() {
        assertThat(Money.written(new BigDecimal("10.1250"), null)).hasToString("10.125");
        assertThat(Money.written(new BigDecimal("1E+3"), null)).hasToString("1000.00");
    }
}
