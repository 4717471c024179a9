package org.novaris.api;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/** An exact amount, scaled to the currency's minor unit. All rounding in Novaris happens in this constructor. */
public record Money(BigDecimal amount, Currency currency) {
    public Money {
        amount = amount.setScale(currency.getDefaultFractionDigits(), RoundingMode.HALF_UP);
    }

    public static Money zero(Currency currency) {
        return new Money(BigDecimal.ZERO, currency);
    }

    /**
     * Converts the input field {@code field}. Rejects an {@code amount} with more decimals than {@code currency} has.
     */
    public static Money exactly(BigDecimal amount, Currency currency, String field) {
        var money = new Money(amount, currency);
        if (money.amount.compareTo(amount) != 0) {
            throw Refusal.ofInvalidField(
                    field,
                    "has more decimals than the %d of %s".formatted(currency.getDefaultFractionDigits(), currency));
        }
        return money;
    }

    /**
     * Scales {@code amount} for serialization. If {@code currency} is null, the result retains all significant decimals
     * and has at least two.
     */
    public static BigDecimal written(BigDecimal amount, @Nullable Currency currency) {
        return currency == null
                ? amount.setScale(Math.max(2, amount.stripTrailingZeros().scale()), RoundingMode.UNNECESSARY)
                : new Money(amount, currency).amount;
    }

    public Money plus(Money other) {
        return new Money(amount.add(getAmountInSameCurrency(other)), currency);
    }

    public Money minus(Money other) {
        return new Money(amount.subtract(getAmountInSameCurrency(other)), currency);
    }

    public Money times(long factor) {
        return new Money(amount.multiply(BigDecimal.valueOf(factor)), currency);
    }

    public Money dividedBy(long divisor) {
        // HALF_UP rounding depends only on the first digit beyond the currency's scale.
        return new Money(amount.divide(BigDecimal.valueOf(divisor), amount.scale() + 1, RoundingMode.DOWN), currency);
    }

    public Money atLeastZero() {
        return amount.signum() < 0 ? zero(currency) : this;
    }

    public Money atMost(Money limit) {
        return exceeds(limit) ? limit : this;
    }

    public boolean exceeds(Money other) {
        return amount.compareTo(getAmountInSameCurrency(other)) > 0;
    }

    private BigDecimal getAmountInSameCurrency(Money other) {
        if (!currency.equals(other.currency)) {
            throw new IllegalArgumentException("Cannot combine " + currency + " with " + other.currency);
        }
        return other.amount;
    }

    /** Formats the amount with its currency code, such as {@code 7000.00 EUR}. */
    @Override
    public String toString() {
        return amount.toPlainString() + " " + currency;
    }
}
