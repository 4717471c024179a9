package org.novaris.imports;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Currency;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Code;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Refusal;
import org.novaris.api.TextNormalizer;
import org.novaris.api.claim.EntryRequest;
import org.novaris.claims.ClaimRepository;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.editing.ClaimEditService;
import org.novaris.claims.event.ClaimEventRepository;
import org.novaris.claims.ledger.EntryRules;
import org.novaris.claims.ledger.Ledger;
import org.novaris.claims.ledger.LedgerRepository;
import org.novaris.claims.posting.LedgerWriter;
import org.novaris.imports.file.Field;
import org.novaris.imports.file.Row;
import org.novaris.platform.request.RequestValidator;
import org.novaris.policy.TimelineRepository;
import org.novaris.policy.timeline.Timeline;

/** Imports ledger entries, one per row. They are posted in date order, without checks of limits or authority. */
final class LedgerImporter implements Importer<LedgerImporter.ClaimRows> {
    /** The limit for one claim. Its further new rows are deferred to the next transaction. */
    private static final int MAX_ENTRIES_PER_WRITE = 300;

    /** One claim's rows. They are matched only against what was stored after {@code watermark}. */
    record ClaimRows(List<LedgerRow> rows, Watermark watermark) {}

    private final RequestValidator validator;
    private final TimelineRepository timelines;
    private final ClaimEditService claimEditService;
    /** The ids of the claims that this file identifies by reference. Each file has its own importer instance. */
    private final BitSet claimIdsNamedByReference = new BitSet();

    private final BitSet claimIdsNamedByNumber = new BitSet();

    LedgerImporter(RequestValidator validator, TimelineRepository timelines, ClaimEditService claimEditService) {
        this.validator = validator;
        this.timelines = timelines;
        this.claimEditService = claimEditService;
    }

    @Override
    public List<Field> getFields() {
        return LedgerRow.FIELDS;
    }

    @Override
    public String getGroupKey(Row row) {
        String number = row.getRawText(LedgerRow.NUMBER);
        return number.isEmpty()
                ? TextNormalizer.normalizeIdentifier(row.getRawText(LedgerRow.REFERENCE))
                : ClaimNumber.parse(number)
                        .map(parsedNumber -> "\n" + parsedNumber)
                        .orElse("");
    }

    @Override
    public Optional<ClaimRows> readGroup(List<Row> rows, ImportOutcomes outcomes) {
        List<LedgerRow> entries = rows.stream()
                .map(LedgerRow::createRowGroup)
                .flatMap(rowGroup ->
                        rowGroup.computeOrReject(outcomes, () -> LedgerRow.parse(rowGroup, validator)).stream())
                .sorted(Comparator.comparing(LedgerRow::getDate))
                .toList();
        return entries.isEmpty() ? Optional.empty() : Optional.of(new ClaimRows(entries, Watermark.NONE));
    }

    @Override
    public List<ClaimRows> applyGroups(List<ClaimRows> groups, Chunk chunk) {
        Map<StoredClaim, ClaimRows> rowsByClaim = groupByClaim(groups, chunk);
        var history = new LedgerImportHistory(chunk, rowsByClaim);
        Map<PolicyNumber, Timeline> policies = timelines.loadTimelines(
                chunk.tx(),
                rowsByClaim.keySet().stream().map(StoredClaim::getPolicyNumber).collect(Collectors.toSet()));
        Map<Long, Ledger> ledgers = LedgerRepository.loadLedgers(chunk.tx(), rowsByClaim.keySet());
        chunk.storeChange(tx -> ledgers.keySet()
                .forEach(claimId -> tx.declareKey(ClaimEventRepository.LATEST_EVENTS_BY_CLAIM_ID.createKey(claimId))));
        List<ClaimRows> remainders = new ArrayList<>();
        rowsByClaim.forEach((claim, rows) -> {
            Timeline timeline = requireNonNull(policies.get(claim.getPolicyNumber()));
            Ledger ledger = requireNonNull(ledgers.get(claim.getId()));
            List<LedgerRow> deferredRows = applyRows(claim, timeline, ledger, rows, history, chunk);
            if (!deferredRows.isEmpty()) {
                remainders.add(new ClaimRows(deferredRows, Watermark.readCurrent(chunk.tx())));
            }
        });
        return remainders;
    }

    /** Returns the rows that are deferred to the next write. None of them matches an entry that is stored now. */
    private List<LedgerRow> applyRows(
            StoredClaim claim,
            Timeline timeline,
            Ledger ledger,
            ClaimRows rows,
            LedgerImportHistory history,
            Chunk chunk) {
        Currency currency = claim.calculateAssessment(timeline).currency();
        Set<Code> coverages = EntryRules.listValidCoverages(claim, timeline.findPolicy(claim.getLossDate()), ledger);
        List<EntryRequest> newRequests = new ArrayList<>();
        List<LedgerRow> deferredRows = new ArrayList<>();
        Map<EntryIdentity, LedgerMatcher.Match> matches = history.matchRows(claim, ledger.listEntries(currency), rows);
        for (LedgerRow row : rows.rows()) {
            LedgerMatcher.Match match = matches.get(row.identity());
            // A row without a match is identified by its entryId, which may be that of a deferred row.
            if (chunk.isFull(newRequests.size(), MAX_ENTRIES_PER_WRITE)
                    && (match == null || match instanceof LedgerMatcher.New)) {
                deferredRows.add(row);
                continue;
            }
            EntryRequest request = row.request();
            row.rowGroup().runOrReject(chunk.outcomes(), () -> {
                row.getFileRow().requireCurrencySymbol(LedgerRow.ENTRY_AMOUNT, currency);
                boolean isNew = !history.recognizeRow(claim, row, match);
                if (isNew) {
                    ledger.requireCapacity(newRequests.size() + 1);
                    EntryRules.validateRequest(request, currency, chunk.today());
                    EntryRules.validateAgainstClaim(request, currency, claim.getLossDate(), coverages);
                    history.addRow(claim, row.identity(), request.payee());
                    newRequests.add(request);
                }
                chunk.outcomes().countAccepted(isNew, request.amount(), currency);
            });
        }
        if (!newRequests.isEmpty()) {
            chunk.storeChange(tx -> new LedgerWriter(claimEditService
                            .openEditor(tx, claim, timeline, chunk.author())
                            .useLedger(ledger))
                    .postHistory(newRequests));
        }
        return deferredRows;
    }

    private Map<StoredClaim, ClaimRows> groupByClaim(List<ClaimRows> groups, Chunk chunk) {
        List<LedgerRow> firstRows =
                groups.stream().map(group -> group.rows().getFirst()).toList();
        Map<String, StoredClaim> claimsByReference = ClaimRepository.findStaffClaims(
                chunk.tx(),
                firstRows.stream()
                        .filter(row -> row.number() == null)
                        .map(LedgerRow::reference)
                        .toList());
        Map<ClaimNumber, StoredClaim> claimsByNumber = ClaimRepository.findByIds(
                        chunk.tx(),
                        firstRows.stream()
                                .map(LedgerRow::number)
                                .filter(Objects::nonNull)
                                .map(ClaimNumber::id)
                                .toList())
                .stream()
                .collect(Collectors.toMap(StoredClaim::getNumber, claim -> claim));
        Map<StoredClaim, ClaimRows> rowsByClaim = new LinkedHashMap<>();
        for (ClaimRows group : groups) {
            for (LedgerRow row : group.rows()) {
                StoredClaim claim = row.number() == null
                        ? claimsByReference.get(row.reference())
                        : claimsByNumber.get(row.number());
                row.rowGroup()
                        .runOrReject(
                                chunk.outcomes(),
                                () -> rowsByClaim
                                        .computeIfAbsent(
                                                requireMatchingClaim(claim, row),
                                                _ -> new ClaimRows(new ArrayList<>(), group.watermark()))
                                        .rows()
                                        .add(row));
            }
        }
        return rowsByClaim;
    }

    /** Rejects a claim that rows identify in both ways: equal rows are counted per group, so some would be skipped. */
    private StoredClaim requireMatchingClaim(@Nullable StoredClaim claim, LedgerRow row) {
        String field = (row.number() == null ? LedgerRow.REFERENCE : LedgerRow.NUMBER).name();
        if (claim == null) {
            throw Refusal.ofInvalidField(field, "names no claim; import the claims first");
        }
        if (row.reference() != null
                && !row.reference()
                        .equals(TextNormalizer.normalizeIdentifier(requireNonNullElse(claim.getReference(), "")))) {
            throw Refusal.ofInvalidField(LedgerRow.REFERENCE.name(), "is not that of claim " + claim.getNumber());
        }
        int id = Math.toIntExact(claim.getId());
        if ((row.number() == null ? claimIdsNamedByNumber : claimIdsNamedByReference).get(id)) {
            throw Refusal.ofInvalidField(
                    field,
                    "names a claim that other rows name in another way; give claimNumber in all of its rows or in none");
        }
        (row.number() == null ? claimIdsNamedByReference : claimIdsNamedByNumber).set(id);
        return claim;
    }
}
