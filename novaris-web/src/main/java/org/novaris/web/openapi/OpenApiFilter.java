package org.novaris.web.openapi;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createHeader;
import static org.eclipse.microprofile.openapi.OASFactory.createParameter;
import static org.eclipse.microprofile.openapi.OASFactory.createSchema;
import static org.eclipse.microprofile.openapi.OASFactory.createSecurityRequirement;

import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.Components;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.PathItem.HttpMethod;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.jboss.jandex.IndexView;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Page;
import org.novaris.api.ProblemType;

/** Adds the conventions that all endpoints share to the OpenAPI document, so that no resource method repeats them. */
public final class OpenApiFilter implements OASFilter {
    /** The description of each path parameter. A name has the same meaning in every path. */
    private static final Map<String, String> PATH_PARAMETERS = Map.ofEntries(
            entry("attachment", "The attachment's `id`."),
            entry("claim", "The claim number."),
            entry("document", "The document's `id`."),
            entry("entry", "The ledger entry's `id`."),
            entry("event", "The e-mail's `eventId`."),
            entry("flag", "A flag that the claim has."),
            entry("id", "The import's `id`."),
            entry("kind", "The type of the records in the file."),
            entry("name", "The listener's `name`, such as `documents`."),
            entry("policy", "The policy number."),
            entry("submission", "The `submissionId` of a 202 response."));

    private final IndexView index;

    /** SmallRye calls this constructor with the index of the classes that it scans. */
    public OpenApiFilter(IndexView index) {
        this.index = index;
    }

    @Override
    public void filterOpenAPI(OpenAPI document) {
        document.getPaths()
                .getPathItems()
                .forEach((path, item) -> item.getOperations().forEach((method, operation) -> {
                    addProblemResponses(operation, "401", "403", "422", "429", "503", "default");
                    if (path.contains("{")) {
                        addProblemResponses(operation, "404");
                    }
                    if (method != HttpMethod.GET) {
                        describeWrite(path, operation);
                    }
                }));
        Components components = document.getComponents();
        RecordSchemas.applyNullability(index, components);
        Map.copyOf(components.getSchemas()).forEach((name, schema) -> {
            if (name.startsWith("Page")) {
                RecordSchemas.applyNullability(Page.class, schema);
                components.addSchema(renamePageSchema(name), schema).removeSchema(name);
            }
        });
    }

    @Override
    public Schema filterSchema(Schema schema) {
        // SmallRye does not apply the configured schema of BigDecimal to the items of a list.
        if (List.of(SchemaType.NUMBER).equals(schema.getType())) {
            return createSchema().ref("Decimal");
        }
        // The server neither sends nor accepts the enum constant UNKNOWN.
        Stream.of("UNKNOWN", ProblemType.UNKNOWN.getUri()).forEach(schema::removeEnumeration);
        return schema.getRef() == null ? schema : schema.ref(renamePageSchema(schema.getRef()));
    }

    /** Expands each role of {@code @SecurityRequirement} to one alternative for each authentication scheme. */
    @Override
    public Operation filterOperation(Operation operation) {
        List<String> roles = operation.getSecurity().stream()
                .flatMap(requirement -> requirement.getScheme("account").stream())
                .toList();
        roles.forEach(role ->
                operation.addSecurityRequirement(createSecurityRequirement().addScheme("token", role)));
        return operation.description(("Requires the role " + String.join(" or ", roles) + ". "
                        + requireNonNullElse(operation.getDescription(), ""))
                .strip());
    }

    @Override
    public Parameter filterParameter(Parameter parameter) {
        return parameter.getIn() == Parameter.In.PATH
                ? parameter.description(requireNonNull(PATH_PARAMETERS.get(parameter.getName()), parameter.getName()))
                : parameter;
    }

    /** Declares the header that {@code EntityTagFilter} adds. */
    @Override
    public APIResponse filterAPIResponse(APIResponse response) {
        if (findJsonSchema(response.getContent())
                .map(Schema::getRef)
                .filter(ref -> ref.matches(".*/(Policy|ChangeResult|Claim)"))
                .isPresent()) {
            response.addHeader(HttpHeaders.ETAG, createHeader().ref("ETag"));
        }
        return response;
    }

    private static void describeWrite(String path, Operation operation) {
        addProblemResponses(operation, "400", "409", "413");
        if (Stream.ofNullable(operation.getParameters())
                .flatMap(List::stream)
                .noneMatch(
                        parameter -> requireNonNullElse(parameter.getRef(), "").endsWith("Idempotency-Key"))) {
            operation.addParameter(createParameter().ref("Idempotency-Key"));
        }
        if (path.startsWith("/api/policies") || path.startsWith("/api/claims/{claim}")) {
            operation.addParameter(createParameter().ref("If-Match"));
            addProblemResponses(operation, "412");
        }
        if (operation.getRequestBody() != null
                && findJsonSchema(operation.getRequestBody().getContent()).isPresent()) {
            addProblemResponses(operation, "415");
        }
    }

    /** Converts SmallRye's name for a {@code Page<T>}, such as {@code PageClaim}, to the published {@code ClaimPage}. */
    private static String renamePageSchema(String nameOrRef) {
        return nameOrRef.replace("PageGroup", "PageDeadLetter.Group").replaceFirst("Page(.+)", "$1Page");
    }

    private static void addProblemResponses(Operation operation, String... statuses) {
        for (String status : statuses) {
            operation.getResponses().addAPIResponse(status, createAPIResponse().ref(status));
        }
    }

    private static Optional<Schema> findJsonSchema(@Nullable Content content) {
        return Optional.ofNullable(content)
                .map(types -> types.getMediaType(MediaType.APPLICATION_JSON))
                .map(type -> type.getSchema());
    }
}
