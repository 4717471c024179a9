package org.novaris.imports;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.novaris.imports.file.Field.Type.AMOUNT;
import static org.novaris.imports.file.Field.Type.DATE;
import static org.novaris.imports.file.Field.Type.IDENTIFIER;
import static org.novaris.imports.file.Field.Type.TEXT;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Currency;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.novaris.api.Code;
import org.novaris.api.PolicyNumber;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.DeductibleBasis;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.imports.file.Field;
import org.novaris.imports.file.Row;
import org.novaris.platform.request.RequestValidator;
import org.novaris.policy.TimelineRepository;
import org.novaris.policy.timeline.Timeline;
import org.novaris.policy.timeline.Underwriting;

/** Imports terms, with one row per coverage. A policy's terms form one group, so a dry run also detects overlaps. */
record PolicyImporter(RequestValidator validator, TimelineRepository timelines, Set<String> collidingKeys)
        implements Importer<PolicyImporter.PolicyTerms> {
    private static final Field NUMBER = Field.ofRequired("policyNumber", IDENTIFIER);
    private static final Field PRODUCT = Field.ofRequired("product", TEXT);
    private static final Field CURRENCY = Field.ofRequired("currency", TEXT);
    private static final Field HOLDER = Field.ofRequired("holderName", TEXT);
    private static final Field EMAIL = Field.ofOptional("holderEmail", TEXT);
    private static final Field EFFECTIVE_DATE = Field.ofRequired("effectiveDate", DATE);
    private static final Field EXPIRATION_DATE = Field.ofRequired("expirationDate", DATE);
    private static final Field PREMIUM = Field.ofOptional("premium", AMOUNT);
    private static final Field BASIS = Field.ofOptional("deductibleBasis", TEXT);
    private static final Field COVERAGE = Field.ofRequired("coverage", TEXT);
    private static final Field LIMIT = Field.ofRequired("limit", AMOUNT);
    private static final Field DEDUCTIBLE = Field.ofOptional("deductible", AMOUNT);
    private static final Field AGGREGATE = Field.ofOptional("aggregateLimit", AMOUNT);
    private static final List<Field> FIELDS = List.of(
            NUMBER,
            PRODUCT,
            CURRENCY,
            HOLDER,
            EMAIL,
            EFFECTIVE_DATE,
            EXPIRATION_DATE,
            PREMIUM,
            BASIS,
            COVERAGE,
            LIMIT,
            DEDUCTIBLE,
            AGGREGATE);
    private static final Map<String, Field> FIELDS_BY_PATH =
            RowGroup.indexByPath(FIELDS, Map.of("holder.name", HOLDER, "holder.email", EMAIL, "code", COVERAGE));

    /** The limit for one policy in one transaction, because each term rebuilds the policy's timeline. */
    private static final int MAX_TERMS_PER_WRITE = 20;

    record PolicyTerms(PolicyNumber number, List<Term> terms) {}

    record Term(RowGroup rowGroup, PolicyRequest request) {}

    @Override
    public List<Field> getFields() {
        return FIELDS;
    }

    @Override
    public String getGroupKey(Row row) {
        var number = new PolicyNumber(row.getRawText(NUMBER));
        // Policies whose numbers have the same key are distinct, so their rows form separate groups.
        return collidingKeys.contains(number.toKey()) ? number.normalize().value() : number.toKey();
    }

    @Override
    public Optional<PolicyTerms> readGroup(List<Row> rows, ImportOutcomes outcomes) {
        Collection<List<Row>> rowsByTerm = groupByTerm(rows);
        if (rowsByTerm.size() > Timeline.MAX_TERMS) {
            outcomes.countRejected(List.of(rows.getFirst()
                    .createProblem("This row's policy has %d terms in the file, and a policy may have at most %d."
                            .formatted(rowsByTerm.size(), Timeline.MAX_TERMS))));
            return Optional.empty();
        }
        List<Term> terms = rowsByTerm.stream()
                .map(termRows -> new RowGroup(termRows, NUMBER, FIELDS_BY_PATH))
                .flatMap(rowGroup ->
                        rowGroup.computeOrReject(outcomes, () -> new Term(rowGroup, readRequest(rowGroup))).stream())
                .toList();
        return terms.stream()
                .findFirst()
                .map(first -> new PolicyTerms(requireNonNull(first.request().policyNumber()), terms));
    }

    /** A row with an invalid effective date is grouped by its expiration date, so that its whole term is rejected. */
    private static Collection<List<Row>> groupByTerm(List<Row> rows) {
        if (rows.size() == 1) {
            return List.of(rows);
        }
        Map<Object, Object> startByEnd = new HashMap<>();
        rows.stream()
                .filter(row -> readDateOrText(row, EFFECTIVE_DATE) instanceof LocalDate)
                .forEach(row ->
                        startByEnd.put(readDateOrText(row, EXPIRATION_DATE), readDateOrText(row, EFFECTIVE_DATE)));
        Function<Row, Object> start = row -> readDateOrText(row, EFFECTIVE_DATE) instanceof LocalDate date
                ? date
                : startByEnd.getOrDefault(readDateOrText(row, EXPIRATION_DATE), row.getRawText(EXPIRATION_DATE));
        return rows.stream()
                .collect(Collectors.groupingBy(start, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private static Object readDateOrText(Row row, Field field) {
        return row.tryParseDate(field).map(Object.class::cast).orElse(row.getRawText(field));
    }

    private PolicyRequest readRequest(RowGroup rowGroup) {
        Currency currency = requireNonNull(rowGroup.readSharedValue(CURRENCY, Currency.class));
        var request = new PolicyRequest(
                rowGroup.readPolicyNumber(NUMBER),
                requireNonNull(rowGroup.readSharedValue(PRODUCT, Code.class)),
                currency,
                rowGroup.readSharedValue(PREMIUM, (row, field) -> row.getAmount(field, currency)),
                new Holder(
                        requireNonNull(rowGroup.readSharedValue(HOLDER, String.class)),
                        rowGroup.readSharedValue(EMAIL, String.class)),
                requireNonNull(rowGroup.readSharedValue(EFFECTIVE_DATE, Row::getDate)),
                requireNonNull(rowGroup.readSharedValue(EXPIRATION_DATE, Row::getDate)),
                requireNonNullElse(
                        rowGroup.readSharedValue(BASIS, DeductibleBasis.class), DeductibleBasis.PER_COVERAGE),
                rowGroup.readEachRow(row -> new Coverage(
                        requireNonNull(row.getValue(COVERAGE, Code.class)),
                        requireNonNull(row.getAmount(LIMIT, currency)),
                        requireNonNullElse(row.getAmount(DEDUCTIBLE, currency), BigDecimal.ZERO),
                        row.getAmount(AGGREGATE, currency))));
        validator.validateRequest(request);
        return request;
    }

    @Override
    public List<PolicyTerms> applyGroups(List<PolicyTerms> policies, Chunk chunk) {
        Map<PolicyNumber, Timeline> timelinesByNumber = timelines.loadTimelines(
                chunk.tx(), policies.stream().map(PolicyTerms::number).toList());
        chunk.storeChange(tx -> timelinesByNumber
                .keySet()
                .forEach(number -> timelines.createBatchKeysForChange(number).forEach(tx::declareKey)));
        List<PolicyTerms> remainders = new ArrayList<>();
        for (PolicyTerms policy : policies) {
            List<Term> terms = policy.terms();
            for (int index = 0; index < terms.size(); index++) {
                if (chunk.isFull(index, MAX_TERMS_PER_WRITE)) {
                    remainders.add(new PolicyTerms(policy.number(), terms.subList(index, terms.size())));
                    break;
                }
                Term term = terms.get(index);
                Timeline before = requireNonNull(timelinesByNumber.get(policy.number()));
                term.rowGroup()
                        .computeOrReject(
                                chunk.outcomes(),
                                () -> Underwriting.proposeChange(
                                        requireUnambiguous(before, chunk),
                                        term.request(),
                                        chunk.author().account(),
                                        chunk.now()))
                        .ifPresent(proposal -> {
                            timelinesByNumber.put(policy.number(), proposal.after());
                            chunk.storeChange(tx -> timelinesByNumber.put(
                                    policy.number(), timelines.storeChange(tx, proposal, chunk.author())));
                            chunk.outcomes()
                                    .countAccepted(
                                            !proposal.isRepeat(),
                                            term.request().premium(),
                                            term.request().currency());
                        });
            }
        }
        return remainders;
    }

    /** An empty timeline under a colliding key means that the number is ambiguous, not that it is unused. */
    private Timeline requireUnambiguous(Timeline timeline, Chunk chunk) {
        return timeline.getVersion() == 0
                        && collidingKeys.contains(timeline.getNumber().toKey())
                ? timelines.loadUnambiguousTimeline(chunk.tx(), timeline.getNumber())
                : timeline;
    }
}
