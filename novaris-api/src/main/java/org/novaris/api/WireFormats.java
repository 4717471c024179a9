package org.novaris.api;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.std.ToStringSerializer;

/** Defines the JSON serialization of amounts, dates and instants. */
final class WireFormats {
    private WireFormats() {}

    static SimpleModule createModule() {
        return new SimpleModule("novaris")
                .setDeserializerModifier(new UnknownEnumGuard())
                .addSerializer(BigDecimal.class, new PlainDecimalSerializer())
                .addSerializer(LocalDate.class, ToStringSerializer.instance)
                .addSerializer(Instant.class, ToStringSerializer.instance);
    }

    private static final class PlainDecimalSerializer extends ValueSerializer<BigDecimal> {
        @Override
        public void serialize(BigDecimal value, JsonGenerator generator, SerializationContext context) {
            generator.writeString(value.toPlainString());
        }
    }
}
