package org.novaris.web.console.form;

import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.Problem.FieldError;
import org.novaris.api.Refusal;

/**
 * Validates the amounts of a form. Unlike the REST API, the console counts trailing zeros as decimals, because {@code
 * 3.000} means three thousand in many countries.
 */
public final class AmountFields {
    private static final int DEFAULT_DECIMALS = 2;

    private static final String ALL_DECIMALS_JSON = Json.writeValue(Currency.getAvailableCurrencies().stream()
            .filter(currency -> currency.getDefaultFractionDigits() >= 0)
            .collect(Collectors.toMap(Currency::getCurrencyCode, Currency::getDefaultFractionDigits)));

    private AmountFields() {}

    /** Rejects each amount in {@code request} that has more decimals than {@code currency}, or than two if it is null. */
    public static void checkDecimals(Object request, @Nullable Currency currency) {
        List<FieldError> errors = new ArrayList<>();
        collectErrors("", request, currency, errors);
        if (!errors.isEmpty()) {
            throw Refusal.ofInvalidFields(errors);
        }
    }

    /** Returns a JSON object with the number of decimals of {@code currency}, or of every currency if it is null. */
    public static String writeDecimalsJson(@Nullable Currency currency) {
        return currency == null
                ? ALL_DECIMALS_JSON
                : Json.writeValue(Map.of(currency.getCurrencyCode(), currency.getDefaultFractionDigits()));
    }

    private static void collectErrors(
            String path, @Nullable Object value, @Nullable Currency currency, List<FieldError> errors) {
        int decimals = currency == null ? DEFAULT_DECIMALS : currency.getDefaultFractionDigits();
        switch (value) {
            case BigDecimal amount
            when amount.scale() > decimals ->
                errors.add(new FieldError(
                        path,
                        "may have at most %d decimals %s; type it without thousands separators"
                                .formatted(
                                        decimals,
                                        currency == null ? "while the currency is unknown" : "in " + currency)));
            case List<?> items -> {
                for (int index = 0; index < items.size(); index++) {
                    collectErrors(path + "[" + index + "]", items.get(index), currency, errors);
                }
            }
            case Record record -> {
                for (RecordComponent component : record.getClass().getRecordComponents()) {
                    String componentPath = (path.isEmpty() ? "" : path + ".") + component.getName();
                    collectErrors(componentPath, readComponent(record, component), currency, errors);
                }
            }
            case null, default -> {}
        }
    }

    private static @Nullable Object readComponent(Record record, RecordComponent component) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot read the record component " + component, e);
        }
    }
}
