package org.novaris.imports;

import java.util.List;
import java.util.Optional;
import org.novaris.imports.file.Field;
import org.novaris.imports.file.Row;

/** Parses and stores one kind of import file. {@code G} is the parsed form of the rows that share a group key. */
interface Importer<G> {
    List<Field> getFields();

    /** Rows with the same key are passed to one call of {@link #readGroup}. */
    String getGroupKey(Row row);

    /** Parses and validates {@code rows} without database access, and counts the invalid ones in {@code outcomes}. */
    Optional<G> readGroup(List<Row> rows, ImportOutcomes outcomes);

    /**
     * Validates {@code groups} against the stored data and stores them through {@code chunk}. Returns the remainders of
     * the groups that are too large for one transaction, which the next call receives.
     */
    List<G> applyGroups(List<G> groups, Chunk chunk);
}
