package org.novaris.claims.search;

import jakarta.data.Limit;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.document.LongField;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Page;
import org.novaris.api.PolicyNumber;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.ClaimFilter;
import org.novaris.claims.ClaimAccess;
import org.novaris.claims.ClaimListRepository;
import org.novaris.claims.ClaimMapper;
import org.novaris.claims.LossNotice;
import org.novaris.claims.StoredClaim;
import org.novaris.platform.request.Caller;
import org.novaris.platform.request.RequestValidator;
import org.novaris.platform.search.SearchIndex;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.Paging;
import org.novaris.platform.store.ReadTransaction;
import org.novaris.policy.TimelineRepository;

/**
 * Lists claims by filter. The database's indexes answer a staff filter that has at most a reference and a policy
 * number, so such a lookup does not wait while {@link ClaimIndex} is built.
 */
@ApplicationScoped
public class ClaimSearch {
    @Inject
    Database database;

    @Inject
    ClaimIndex index;

    @Inject
    TimelineRepository timelines;

    @Inject
    RequestValidator validator;

    @Inject
    Clock clock;

    /** Returns a page of the claims that match {@code filter}, newest first. A partner finds only its own. */
    public Page<Claim> listClaims(Caller caller, ClaimFilter filter, Paging paging) {
        ClaimAccess.requireStaffOrPartner(caller);
        validator.validateRequest(filter);
        // A partner could otherwise learn an assessment by filtering on it.
        if (Stream.of(filter.outcome(), filter.flag(), filter.assignee(), filter.overdue(), filter.pendingApproval())
                .anyMatch(Objects::nonNull)) {
            ClaimAccess.requireStaff(caller);
        }
        return findClaims(filter, ClaimAccess.isStaff(caller) ? LossNotice.STAFF : caller.account(), paging)
                .map(claim -> ClaimMapper.toView(claim, caller));
    }

    public Map<Worklist, Integer> countWorklists(Caller caller) {
        ClaimAccess.requireStaff(caller);
        return Stream.of(Worklist.values())
                .collect(Collectors.toMap(
                        worklist -> worklist,
                        worklist -> index.countMatches(
                                ClaimIndex.buildQuery(worklist.toFilter(), LossNotice.STAFF, LocalDate.now(clock))
                                        .build()),
                        Integer::sum,
                        () -> new EnumMap<>(Worklist.class)));
    }

    /** Returns the matches that are visible to {@code reader}: a partner's account, or {@link LossNotice#STAFF}. */
    Page<StoredClaim> findClaims(ClaimFilter filter, String reader, Paging paging) {
        boolean isStaff = reader.equals(LossNotice.STAFF);
        Optional<List<Long>> ids = database.read(
                tx -> findIdsByIdentifiers(tx, filter.reference(), isStaff ? filter.policyNumber() : null));
        if (isStaff && filter.equals(ClaimFilter.ofIdentifiers(filter.reference(), filter.policyNumber()))) {
            return ids.map(matchingIds -> index.loadPage(matchingIds.stream(), paging))
                    .orElseGet(() -> findAllClaims(paging));
        }
        BooleanQuery.Builder query = ClaimIndex.buildQuery(filter, reader, LocalDate.now(clock));
        ids.ifPresent(candidates -> query.add(
                LongField.newSetQuery(
                        SearchIndex.ID,
                        candidates.stream().mapToLong(Long::longValue).toArray()),
                Occur.FILTER));
        return index.findPage(query.build(), paging);
    }

    private Page<StoredClaim> findAllClaims(Paging paging) {
        return paging.toPage(database.read(tx -> tx.getRepository(ClaimListRepository.class)
                .findNewestFirst(paging.calculateMaxId(), Limit.of(paging.limit() + 1))));
    }

    /** Returns empty if {@code reference} and {@code policyNumber} are both null, and so exclude no claim. */
    private Optional<List<Long>> findIdsByIdentifiers(
            ReadTransaction tx, @Nullable String reference, @Nullable PolicyNumber policyNumber) {
        ClaimListRepository claims = tx.getRepository(ClaimListRepository.class);
        return Stream.concat(
                        Stream.ofNullable(reference)
                                .map(LossNotice::listLookupKeys)
                                .map(claims::findIdsByLookupKeys),
                        Stream.ofNullable(policyNumber)
                                .map(number -> timelines.loadTimeline(tx, number))
                                .map(policy -> claims.findIdsByPolicy(
                                        policy.getNumber().toKey(),
                                        policy.getNumber().value(),
                                        policy.getVersion() == 0)))
                .reduce((byReference, byPolicy) ->
                        byReference.stream().filter(byPolicy::contains).toList());
    }
}
