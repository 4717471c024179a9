package org.novaris.imports.file;

/** A value that an import reads from each row. */
public record Field(String name, Type type, boolean required) {
    public enum Type {
        TEXT,
        /** An identifier, which is rejected if a spreadsheet has rounded it to scientific notation. */
        IDENTIFIER,
        DATE,
        AMOUNT
    }

    public static Field ofRequired(String name, Type type) {
        return new Field(name, type, true);
    }

    public static Field ofOptional(String name, Type type) {
        return new Field(name, type, false);
    }
}
