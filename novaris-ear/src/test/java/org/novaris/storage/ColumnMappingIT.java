package org.novaris.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.linesOf;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import jakarta.persistence.Column;
import jakarta.persistence.Embedded;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import jakarta.persistence.Transient;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;

/** Compares the tables, columns and stored enum constants of all entities with {@code columns.txt}. */
@AnyDatabase
class ColumnMappingIT {
    @Test
    void mapsEntitiesToColumnsOfGoldenFile() {
        Stream<String> mappedColumns = new ClassFileImporter()
                .importPackages("org.novaris").stream()
                        .filter(type -> type.isAnnotatedWith(Entity.class))
                        .map(JavaClass::reflect)
                        .flatMap(ColumnMappingIT::describeTable);

        assertThat(mappedColumns)
                .containsExactlyInAnyOrderElementsOf(linesOf(getClass().getResource("columns.txt"), UTF_8));
    }

    private static Stream<String> describeTable(Class<?> entity) {
        Table table = requireNonNull(entity.getAnnotation(Table.class), entity + " needs @Table(name = ...).");
        return describeColumns(entity).map(column -> table.name() + "." + column);
    }

    private static Stream<String> describeColumns(Class<?> type) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(declaringClass -> Arrays.stream(declaringClass.getDeclaredFields()))
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .filter(field -> !field.isAnnotationPresent(Transient.class))
                .flatMap(field -> field.isAnnotationPresent(Embedded.class)
                        ? describeColumns(field.getType())
                        : Stream.of(describeColumn(field)));
    }

    private static String describeColumn(Field field) {
        Column column = field.getAnnotation(Column.class);
        assertThat(column).as("@Column of %s", field).isNotNull();
        assertThat(column.name()).as("column name of %s", field).isNotEmpty();
        if (!field.getType().isEnum()) {
            return column.name();
        }
        return column.name() + " "
                + Arrays.stream(field.getType().getEnumConstants())
                        .map(constant -> ((Enum<?>) constant).name())
                        .sorted()
                        .toList();
    }
}
