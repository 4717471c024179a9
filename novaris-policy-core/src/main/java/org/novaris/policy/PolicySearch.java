package org.novaris.policy;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Page;
import org.novaris.platform.search.SearchIndex;
import org.novaris.platform.search.SubstringSearch;
import org.novaris.platform.store.Paging;
import org.novaris.platform.store.ReadTransaction;

/** Finds policies by a substring of their number, or of a past or present holder's name or e-mail address. */
@ApplicationScoped
public class PolicySearch extends SearchIndex<StoredPolicy> {
    PolicySearch() {
        super("policies", StoredPolicy.class);
    }

    /** Returns the policies that match {@code query}, or all if it is null, newest first. */
    Page<StoredPolicy> findPolicies(@Nullable String query, Paging paging) {
        return findPage(SubstringSearch.createQuery(requireNonNullElse(query, "")), paging);
    }

    @Override
    protected @Nullable Long getChangedRowId(EventSubject event) {
        return event.claimId() == null ? event.policyId() : null;
    }

    @Override
    protected Map<Long, List<Document>> loadDocuments(ReadTransaction tx, List<Long> ids) {
        return PolicyRepository.findChangesByPolicyIds(tx, ids).stream()
                .collect(groupingBy(ChangeRow::policyId, collectingAndThen(toList(), PolicySearch::createDocuments)));
    }

    private static List<Document> createDocuments(List<ChangeRow> changes) {
        var document = new Document();
        document.add(SubstringSearch.createField(changes.stream()
                .flatMap(change -> Stream.of(change.policyNumber(), change.holderName(), change.holderEmail()))
                .distinct()));
        return List.of(document);
    }
}
