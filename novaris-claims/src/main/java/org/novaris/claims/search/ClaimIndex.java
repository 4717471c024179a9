package org.novaris.claims.search;

import static java.util.Objects.requireNonNullElse;
import static org.apache.lucene.document.Field.Store.NO;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.LongField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.TermQuery;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Json;
import org.novaris.api.PolicyNumber;
import org.novaris.api.TextNormalizer;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.ClaimFilter;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.api.claim.Flag;
import org.novaris.claims.LossNotice;
import org.novaris.claims.StoredClaim;
import org.novaris.platform.search.SearchIndex;
import org.novaris.platform.search.SubstringSearch;
import org.novaris.platform.store.ReadTransaction;

/**
 * Maps claims to Lucene documents, and filters to queries. A document names its readers: staff, the submitting partner,
 * or both. A partner's amended claim has a second document with the submitted values, so no filter reveals the
 * amendment.
 */
@ApplicationScoped
public class ClaimIndex extends SearchIndex<StoredClaim> {
    private static final String READER = "reader";
    private static final String POLICY_KEY = "policyKey";
    private static final String STATUS = "status";
    private static final String OUTCOME = "outcome";
    private static final String FLAG = "flag";
    private static final String ASSIGNEE = "assignee";
    private static final String PENDING_APPROVAL = "pendingApproval";
    private static final String LOSS_DAY = "lossDay";
    private static final String DEADLINE_DAY = "deadlineDay";
    private static final String FIRST_EVENT_ID = "firstEventId";

    ClaimIndex() {
        super("claims", StoredClaim.class);
    }

    /**
     * Returns the query for the fields of {@code filter} except its reference. The policy number applies only to a
     * partner, because for staff it depends on the stored policies.
     *
     * @param reader a partner's account, or {@link LossNotice#STAFF}
     */
    static BooleanQuery.Builder buildQuery(ClaimFilter filter, String reader, LocalDate today) {
        var query = new BooleanQuery.Builder();
        createTerms(
                        filter.status(),
                        filter.outcome(),
                        filter.assignee(),
                        filter.pendingApproval(),
                        Stream.ofNullable(filter.flag()))
                .forEach(term -> query.add(new TermQuery(term), Occur.FILTER));
        createReaderTerms(reader, filter.policyNumber()).forEach(term -> query.add(new TermQuery(term), Occur.FILTER));
        if (filter.lossFrom() != null || filter.lossTo() != null) {
            query.add(
                    LongField.newRangeQuery(
                            LOSS_DAY,
                            requireNonNullElse(filter.lossFrom(), LocalDate.MIN).toEpochDay(),
                            requireNonNullElse(filter.lossTo(), LocalDate.MAX).toEpochDay()),
                    Occur.FILTER);
        }
        if (filter.overdue() != null) {
            query.add(
                    LongField.newRangeQuery(DEADLINE_DAY, Long.MIN_VALUE, today.toEpochDay() - 1),
                    filter.overdue() ? Occur.FILTER : Occur.MUST_NOT);
        }
        if (filter.q() != null) {
            query.add(SubstringSearch.createQuery(filter.q()), Occur.SHOULD).setMinimumNumberShouldMatch(1);
            ClaimNumber.parse(filter.q())
                    .ifPresent(number -> query.add(LongField.newExactQuery(ID, number.id()), Occur.SHOULD));
        }
        return query;
    }

    /** Counts the claims whose first event has an id from {@code minEventId} to {@code maxEventId}, both inclusive. */
    int countRegisteredClaims(long minEventId, long maxEventId) {
        return countMatches(new BooleanQuery.Builder()
                .add(new TermQuery(new Term(READER, LossNotice.STAFF)), Occur.FILTER)
                .add(LongField.newRangeQuery(FIRST_EVENT_ID, minEventId, maxEventId), Occur.FILTER)
                .build());
    }

    @Override
    protected @Nullable Long getChangedRowId(EventSubject event) {
        return event.claimId();
    }

    @Override
    protected Map<Long, List<Document>> loadDocuments(ReadTransaction tx, List<Long> ids) {
        return ClaimSearchFields.findByIds(tx, ids).stream()
                .collect(Collectors.toMap(ClaimSearchFields::id, ClaimIndex::createDocuments));
    }

    private static List<Document> createDocuments(ClaimSearchFields claim) {
        var policyNumber = new PolicyNumber(claim.reportFields().policyNumber());
        LocalDate lossDate = claim.reportFields().lossDate();
        if (claim.submittedRequestJson() == null || claim.partner().equals(LossNotice.STAFF)) {
            return List.of(createDocument(claim, policyNumber, lossDate, LossNotice.STAFF, claim.partner()));
        }
        ClaimRequest submitted = Json.readValue(claim.submittedRequestJson(), ClaimRequest.class);
        return List.of(
                createDocument(claim, policyNumber, lossDate, LossNotice.STAFF),
                createDocument(claim, submitted.policyNumber(), submitted.lossDate(), claim.partner()));
    }

    private static Document createDocument(
            ClaimSearchFields claim, PolicyNumber policyNumber, LocalDate lossDate, String... readers) {
        var document = new Document();
        Stream.concat(
                        Stream.of(readers).flatMap(reader -> createReaderTerms(reader, policyNumber)),
                        createTerms(
                                claim.reportFields().getStatus(),
                                claim.outcome(),
                                claim.assignee(),
                                claim.pendingApproval(),
                                StoredClaim.parseFlags(claim.flags()).stream()))
                .forEach(term -> document.add(new StringField(term.field(), term.bytes(), NO)));
        Stream.of(claim.actionDue(), claim.decisionDue())
                .filter(Objects::nonNull)
                .forEach(deadline -> document.add(new LongField(DEADLINE_DAY, deadline.toEpochDay(), NO)));
        document.add(new LongField(LOSS_DAY, lossDate.toEpochDay(), NO));
        document.add(new LongField(FIRST_EVENT_ID, claim.firstEventId(), NO));
        document.add(SubstringSearch.createField(
                Stream.of(claim.reference(), policyNumber.value(), claim.cause(), claim.description())));
        return document;
    }

    private static Stream<Term> createReaderTerms(String reader, @Nullable PolicyNumber policyNumber) {
        return policyNumber == null || reader.equals(LossNotice.STAFF)
                ? Stream.of(new Term(READER, reader))
                : Stream.of(new Term(READER, reader), new Term(POLICY_KEY, policyNumber.toKey()));
    }

    /** Returns a term for each value that is not null. Documents and queries both use it, so their terms agree. */
    private static Stream<Term> createTerms(
            Claim.@Nullable Status status,
            Assessment.@Nullable Outcome outcome,
            @Nullable String assignee,
            @Nullable Boolean pendingApproval,
            Stream<Flag> flags) {
        return Stream.of(
                        createTerm(STATUS, status),
                        createTerm(OUTCOME, outcome),
                        createTerm(ASSIGNEE, assignee),
                        createTerm(PENDING_APPROVAL, pendingApproval),
                        flags.flatMap(flag -> createTerm(FLAG, flag)))
                .flatMap(terms -> terms);
    }

    private static Stream<Term> createTerm(String field, @Nullable Object value) {
        return value == null
                ? Stream.empty()
                : Stream.of(new Term(field, TextNormalizer.normalizeText(value.toString())));
    }
}
