package org.novaris.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;

/** Serializes and parses the JSON of the REST API, of JMS messages and of database columns. */
public final class Json {
    /** The maximum size of a request body, in bytes. */
    public static final int MAX_BYTES = 1 << 20;

    static final int MAX_DEPTH = 32;

    /**
     * The token limit is several times the size of the largest valid request. Without it, rejecting 1 MB of short
     * values takes seconds and 100 MB of heap.
     */
    static final int MAX_TOKENS = 20_000;

    private static final JsonMapper MAPPER =
            configureDialect(JsonMapper.builder()).build();

    private static final JsonMapper STRICT_MAPPER = configureDialect(JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .maxTokenCount(MAX_TOKENS)
                            .build())
                    .build()))
            .addModule(InputFormats.createModule())
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private static final ObjectReader TOLERANT_READER =
            MAPPER.reader().with(EnumFeature.READ_UNKNOWN_ENUM_VALUES_USING_DEFAULT_VALUE);

    private Json() {}

    /**
     * The output is persisted, and hashed for the console's idempotency keys, so enum names and formats must not
     * change.
     */
    private static JsonMapper.Builder configureDialect(JsonMapper.Builder builder) {
        return builder.addModule(WireFormats.createModule())
                .changeDefaultPropertyInclusion(
                        _ -> JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
                .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
                .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
                .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(EnumFeature.READ_ENUMS_USING_TO_STRING, EnumFeature.WRITE_ENUMS_USING_TO_STRING)
                .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .enable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
                .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES);
    }

    public static String writeValue(Object value) {
        return MAPPER.writeValueAsString(value);
    }

    /** Converts between a record and a JSON tree, as if {@code value} were written and then read as {@code type}. */
    public static <T> T convertValue(@Nullable Object value, Class<T> type) {
        return MAPPER.convertValue(value, type);
    }

    /** Parses JSON that Novaris wrote. Ignores the fields that {@code type} lacks, and applies no input validation. */
    public static <T> T readValue(String json, Class<T> type) {
        return MAPPER.readValue(json, type);
    }

    public static <T> T readValue(String json, TypeReference<T> type) {
        return MAPPER.readValue(json, type);
    }

    /**
     * Parses a response of a server that may be newer. An enum value that this version lacks becomes {@code UNKNOWN}.
     */
    public static <T> T readResponse(String json, Class<T> type) {
        return TOLERANT_READER.forType(type).readValue(json);
    }

    public static <T> T readResponse(String json, TypeReference<T> type) {
        return TOLERANT_READER.forType(type).readValue(json);
    }

    /** Parses a request body strictly. Throws a {@link Refusal} if {@code json} is not a valid {@code type}. */
    public static <T> T readRequest(byte[] json, Class<T> type) {
        if (json.length > MAX_BYTES) {
            throw Refusal.ofTooLarge("A JSON request may have at most 1 MB.");
        }
        try {
            // Parsing to a tree first reports syntax and nesting errors before any binding error.
            JsonNode tree = STRICT_MAPPER.readTree(json);
            if (!tree.isObject()) {
                throw Refusal.ofMalformedRequest("The request must be a JSON object.");
            }
            return STRICT_MAPPER.treeToValue(tree, type);
        } catch (JacksonException | NumberFormatException e) {
            throw JsonErrorTranslator.toRefusal(e);
        }
    }

    /** Parses the URL or header parameter {@code name} by the same rules as a field of a request body. */
    public static <T> T readParameter(String name, String text, Class<T> type) {
        try {
            return STRICT_MAPPER.treeToValue(STRICT_MAPPER.getNodeFactory().stringNode(text), type);
        } catch (JacksonException e) {
            throw Refusal.ofInvalidField(name, JsonErrorTranslator.getErrorMessage(e));
        }
    }
}
