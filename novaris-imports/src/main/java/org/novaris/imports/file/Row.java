package org.novaris.imports.file;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Json;
import org.novaris.api.Refusal;
import org.novaris.api.TextNormalizer;
import org.novaris.api.importing.ImportResult.RowProblem;

/** A data row, read by field. Each method throws {@link InvalidRowException} for a value that it cannot read. */
public final class Row {
    private static final Pattern ROUNDED = Pattern.compile("\\d[.,]\\d+E\\+\\d\\d");

    private final ImportFile file;
    private final SpooledRow row;

    Row(ImportFile file, SpooledRow row) {
        this.file = file;
        this.row = row;
    }

    public int getNumber() {
        return row.number();
    }

    /** Returns the cell's unparsed text, or an empty string if it has no value. Never throws. */
    public String getRawText(Field field) {
        Cell cell = getCell(field);
        return cell.hasValue() ? cell.text() : "";
    }

    /** Parses the cell as {@code type}, with the validation rules of a JSON request. */
    public <T> @Nullable T getValue(Field field, Class<T> type) {
        if (isMissing(field)) {
            return null;
        }
        if (field.type() == Field.Type.IDENTIFIER
                && ROUNDED.matcher(getRawText(field)).matches()) {
            throw createFieldError(
                    field, "has lost digits in a spreadsheet; format the column as text and fill it again");
        }
        return parseInput(field, getRawText(field), type);
    }

    /** Returns the cell's text, normalized by {@link TextNormalizer#normalizeIdentifier}. */
    public @Nullable String getIdentifier(Field field) {
        String text = getValue(field, String.class);
        return text == null ? null : TextNormalizer.normalizeIdentifier(text);
    }

    /** See {@link UnusedColumns}. */
    public long getUnusedColumnsChecksum() {
        return row.unusedColumnsChecksum();
    }

    private <T> T parseInput(Field field, String text, Class<T> type) {
        try {
            return Json.readParameter(field.name(), text, type);
        } catch (Refusal refusal) {
            throw createFieldError(field, refusal.problem().errors().get(0).message());
        }
    }

    /** Parses a date in any supported format, and validates it against the range that the REST API accepts. */
    public @Nullable LocalDate getDate(Field field) {
        return isMissing(field)
                ? null
                : tryParseDate(field)
                        .map(date -> parseInput(field, date.toString(), LocalDate.class))
                        .orElseThrow(() -> createFieldError(
                                field,
                                getRawText(field).matches("\\d{5}")
                                        ? "is not a date but a spreadsheet's number for one; format the column as dates and save it again"
                                        : "is not a date" + file.getDateFormat().describeFormat()));
    }

    /** Returns an empty result instead of throwing if the cell is not a valid date. */
    public Optional<LocalDate> tryParseDate(Field field) {
        return file.getDateFormat().parseValue(getRawText(field));
    }

    /** Parses an amount. Its currency symbol, if any, must match {@code currency}. */
    public @Nullable BigDecimal getAmount(Field field, @Nullable Currency currency) {
        BigDecimal amount = getAmount(field);
        requireCurrencySymbol(field, currency);
        return amount;
    }

    /** Parses an amount whose currency is not known yet. The caller must call {@link #requireCurrencySymbol} later. */
    public @Nullable BigDecimal getAmount(Field field) {
        if (isMissing(field)) {
            return null;
        }
        return (getCell(field).numeric()
                        ? new BigDecimal(getRawText(field))
                        : parseAmount(field).value())
                .stripTrailingZeros();
    }

    public void requireCurrencySymbol(Field field, @Nullable Currency currency) {
        String text = getRawText(field);
        boolean hasNoSymbol = text.isEmpty()
                || getCell(field).numeric()
                || (Character.isDigit(text.charAt(0)) && Character.isDigit(text.charAt(text.length() - 1)));
        if (!hasNoSymbol && !AmountParser.isSymbolOf(parseAmount(field).symbol(), currency)) {
            throw createFieldError(field, "is not an amount" + (currency == null ? "" : " in " + currency));
        }
    }

    private AmountParser.ParsedAmount parseAmount(Field field) {
        return file.getAmountFormat()
                .parseValue(getRawText(field))
                .orElseThrow(() -> createFieldError(
                        field, "is not an amount" + file.getAmountFormat().describeFormat()));
    }

    /** Creates an error whose message is the column's header, the cell's value and {@code errorText}. */
    public InvalidRowException createFieldError(Field field, String errorText) {
        String column = requireNonNullElse(file.getColumnMapping().findColumnHeader(field), field.name());
        String value = getCell(field).text();
        String message = column + (value.isEmpty() ? "" : " " + FileErrors.quoteValue(value)) + " " + errorText;
        return new InvalidRowException(List.of(new RowProblem(
                getNumber(),
                column,
                FileErrors.truncateValue(value),
                message.endsWith(".") ? message : message + ".")));
    }

    /** Creates an error that refers to the whole row instead of one column. */
    public InvalidRowException createRowError(String message) {
        return new InvalidRowException(List.of(createProblem(message)));
    }

    public RowProblem createProblem(String message) {
        return new RowProblem(getNumber(), null, null, message);
    }

    private boolean isMissing(Field field) {
        if (row.wrongColumnCount()) {
            throw createRowError(
                    "The row has more or fewer values than the header. A value that contains the separator needs quotation marks.");
        }
        boolean missing = !getCell(field).hasValue();
        if (missing && field.required()) {
            throw createFieldError(field, "is required");
        }
        return missing;
    }

    private Cell getCell(Field field) {
        return row.cells().get(file.getColumnMapping().getFields().indexOf(field));
    }
}
