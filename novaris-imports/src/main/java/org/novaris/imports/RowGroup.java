package org.novaris.imports;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Problem;
import org.novaris.api.Refusal;
import org.novaris.api.importing.ImportResult.RowProblem;
import org.novaris.imports.file.Field;
import org.novaris.imports.file.InvalidRowException;
import org.novaris.imports.file.Row;

/**
 * The rows of one term, claim or entry, which are imported atomically.
 * @param keyField the field under which a conflict with stored data is reported
 * @param fieldsByPath the file field for each property path of the request, such as {@code holder.name}
 */
record RowGroup(List<Row> rows, Field keyField, Map<String, Field> fieldsByPath) {
    private static final Pattern PATH = Pattern.compile("(?:\\w+\\[(?<row>\\d+)]\\.)?(?<field>.*)");

    /** Maps each field's name, and each path in {@code aliases}, to its field. */
    static Map<String, Field> indexByPath(List<Field> fields, Map<String, Field> aliases) {
        Map<String, Field> paths = new HashMap<>(aliases);
        fields.forEach(field -> paths.put(field.name(), field));
        return Map.copyOf(paths);
    }

    /** Runs {@code work}. If it throws a validation error, counts this group as rejected in {@code outcomes}. */
    <T> Optional<T> computeOrReject(ImportOutcomes outcomes, Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (InvalidRowException invalid) {
            outcomes.countRejected(invalid.getProblems());
        } catch (Refusal refusal) {
            if (refusal.isTemporary()) {
                throw refusal;
            }
            outcomes.countRejected(toRowProblems(refusal.problem()));
        }
        return Optional.empty();
    }

    void runOrReject(ImportOutcomes outcomes, Runnable work) {
        var _ = computeOrReject(outcomes, () -> {
            work.run();
            return true;
        });
    }

    /** Applies {@code reader} to every row, and collects the errors of all invalid rows in one exception. */
    <T> List<T> readEachRow(Function<Row, T> reader) {
        List<T> values = new ArrayList<>(rows.size());
        List<RowProblem> problems = new ArrayList<>();
        for (Row row : rows) {
            try {
                values.add(reader.apply(row));
            } catch (InvalidRowException invalid) {
                problems.addAll(invalid.getProblems());
            }
        }
        if (!problems.isEmpty()) {
            throw new InvalidRowException(problems);
        }
        return values;
    }

    /** Reads a {@code field} that applies to the whole group. Rows may omit it, but the given values must be equal. */
    <T> @Nullable T readSharedValue(Field field, BiFunction<Row, Field, @Nullable T> reader) {
        return readSharedValueByKey(field, reader, value -> value);
    }

    /** Like {@link #readSharedValue}, but compares by {@link PolicyNumber#toKey} and returns the first number. */
    PolicyNumber readPolicyNumber(Field field) {
        return requireNonNull(
                readSharedValueByKey(field, (row, _) -> row.getValue(field, PolicyNumber.class), PolicyNumber::toKey));
    }

    private <T> @Nullable T readSharedValueByKey(
            Field field, BiFunction<Row, Field, @Nullable T> reader, Function<T, Object> toKey) {
        List<Optional<T>> values = readEachRow(row -> Optional.ofNullable(reader.apply(row, field)));
        int firstIndex = -1;
        for (int i = 0; i < values.size(); i++) {
            if (values.get(i).isPresent() && firstIndex < 0) {
                firstIndex = i;
            } else if (values.get(i).isPresent()
                    && !values.get(i).map(toKey).equals(values.get(firstIndex).map(toKey))) {
                throw rows.get(i)
                        .createFieldError(
                                field,
                                "differs from row " + rows.get(firstIndex).getNumber()
                                        + ", which belongs to the same term or claim");
            }
        }
        return firstIndex < 0 ? null : values.get(firstIndex).orElseThrow();
    }

    <T> @Nullable T readSharedValue(Field field, Class<T> type) {
        return readSharedValue(field, (row, _) -> row.getValue(field, type));
    }

    private List<RowProblem> toRowProblems(Problem problem) {
        return problem.errors().isEmpty()
                ? createKeyError(problem.detail()).getProblems()
                : problem.errors().stream()
                        .flatMap(error -> toRowError(error).getProblems().stream())
                        .toList();
    }

    private InvalidRowException createKeyError(String detail) {
        return rows.getFirst().createFieldError(keyField, "is rejected: " + detail);
    }

    private InvalidRowException toRowError(Problem.FieldError error) {
        Matcher path = PATH.matcher(error.field());
        Field field = path.matches() ? fieldsByPath.get(path.group("field")) : null;
        if (field == null) {
            return createKeyError(error.field() + " " + error.message());
        }
        Row row = path.group("row") == null
                ? rows.stream()
                        .filter(candidate -> !candidate.getRawText(field).isEmpty())
                        .findFirst()
                        .orElse(rows.get(0))
                : rows.get(Math.min(rows.size() - 1, Integer.parseInt(path.group("row"))));
        return row.createFieldError(field, error.message());
    }
}
