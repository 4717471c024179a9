package org.novaris.imports;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.novaris.imports.file.Field.Type.AMOUNT;
import static org.novaris.imports.file.Field.Type.DATE;
import static org.novaris.imports.file.Field.Type.IDENTIFIER;
import static org.novaris.imports.file.Field.Type.TEXT;

import java.math.BigDecimal;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Code;
import org.novaris.api.PolicyNumber;
import org.novaris.api.Refusal;
import org.novaris.api.TextNormalizer;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.api.claim.Closure;
import org.novaris.api.claim.Loss;
import org.novaris.api.policy.Policy;
import org.novaris.claims.ClaimEvent;
import org.novaris.claims.ClaimMapper;
import org.novaris.claims.ClaimRepository;
import org.novaris.claims.LossNotice;
import org.novaris.claims.LossRules;
import org.novaris.claims.StoredClaim;
import org.novaris.claims.duplicate.DuplicateClaimKey;
import org.novaris.claims.duplicate.DuplicateDetector;
import org.novaris.claims.duplicate.DuplicateRepository;
import org.novaris.claims.editing.ClaimEditService;
import org.novaris.claims.editing.ClaimEditor;
import org.novaris.imports.file.Field;
import org.novaris.imports.file.Row;
import org.novaris.platform.request.RequestValidator;
import org.novaris.policy.TimelineRepository;
import org.novaris.policy.timeline.Timeline;

/**
 * Imports claims, with one row per loss. Claims from the same file are not flagged as duplicates of each other.
 *
 * @param importFileId is derived from the file's checksum, so it is the same when an import is repeated
 */
record ClaimImporter(
        RequestValidator validator,
        TimelineRepository timelines,
        ClaimEditService claimEditService,
        Clock clock,
        UUID importFileId)
        implements Importer<ClaimImporter.ParsedClaim> {
    private static final Field REFERENCE = Field.ofRequired("reference", IDENTIFIER);
    private static final Field POLICY = Field.ofRequired("policyNumber", IDENTIFIER);
    private static final Field LOSS_DATE = Field.ofRequired("lossDate", DATE);
    private static final Field NOTICE_DATE = Field.ofOptional("noticeDate", DATE);
    private static final Field CAUSE = Field.ofOptional("cause", TEXT);
    private static final Field DESCRIPTION = Field.ofOptional("description", TEXT);
    private static final Field CURRENCY = Field.ofOptional("currency", TEXT);
    private static final Field COVERAGE = Field.ofOptional("coverage", TEXT);
    private static final Field CLAIMED_AMOUNT = Field.ofOptional("amount", AMOUNT);
    private static final Field CLOSURE = Field.ofOptional("closure", TEXT);
    private static final Field CLOSED_DATE = Field.ofOptional("closedDate", DATE);
    private static final List<Field> FIELDS = List.of(
            REFERENCE,
            POLICY,
            LOSS_DATE,
            NOTICE_DATE,
            CAUSE,
            DESCRIPTION,
            CURRENCY,
            COVERAGE,
            CLAIMED_AMOUNT,
            CLOSURE,
            CLOSED_DATE);
    private static final Map<String, Field> FIELDS_BY_PATH = RowGroup.indexByPath(FIELDS, Map.of());

    private static final String DUPLICATE_NOTICE =
            "a claim from outside this file has the same policy and loss date, so both get the flag POSSIBLE_DUPLICATE.";

    record ParsedClaim(
            RowGroup rowGroup,
            String reference,
            ClaimRequest request,
            @Nullable Closure closure,
            @Nullable LocalDate closedDate) {}

    @Override
    public List<Field> getFields() {
        return FIELDS;
    }

    @Override
    public String getGroupKey(Row row) {
        return TextNormalizer.normalizeIdentifier(row.getRawText(REFERENCE));
    }

    @Override
    public Optional<ParsedClaim> readGroup(List<Row> rows, ImportOutcomes outcomes) {
        // Rows without a loss are sorted last, so that losses[i] in a validation error refers to the row at index i.
        var rowGroup = new RowGroup(
                rows.stream()
                        .sorted(Comparator.comparing(
                                row -> row.getRawText(COVERAGE).isEmpty()))
                        .toList(),
                REFERENCE,
                FIELDS_BY_PATH);
        return rowGroup.computeOrReject(outcomes, () -> readClaim(rowGroup));
    }

    private ParsedClaim readClaim(RowGroup rowGroup) {
        String reference = requireNonNull(rowGroup.readSharedValue(REFERENCE, Row::getIdentifier));
        var request = new ClaimRequest(
                reference,
                rowGroup.readPolicyNumber(POLICY),
                requireNonNull(rowGroup.readSharedValue(LOSS_DATE, Row::getDate)),
                rowGroup.readSharedValue(NOTICE_DATE, Row::getDate),
                rowGroup.readSharedValue(CAUSE, Code.class),
                rowGroup.readSharedValue(DESCRIPTION, String.class),
                rowGroup.readSharedValue(CURRENCY, Currency.class),
                rowGroup.readEachRow(ClaimImporter::readLoss).stream()
                        .flatMap(Optional::stream)
                        .toList());
        LocalDate today = LocalDate.now(clock);
        validator.validateRequest(request);
        LossRules.validateRequest(request, today);

        Closure closure = rowGroup.readSharedValue(CLOSURE, Closure.class);
        LocalDate closedDate = rowGroup.readSharedValue(CLOSED_DATE, Row::getDate);
        LossRules.requireNotInFuture(CLOSED_DATE.name(), closedDate, today);
        if (closedDate != null && closure == null) {
            throw Refusal.ofInvalidField(CLOSURE.name(), "is required for a claim that has a closedDate");
        }
        if (closedDate != null && closedDate.isBefore(request.lossDate())) {
            throw Refusal.ofInvalidField(CLOSED_DATE.name(), "lies before the loss date, " + request.lossDate());
        }
        return new ParsedClaim(rowGroup, reference, request, closure, closedDate);
    }

    private static Optional<Loss> readLoss(Row row) {
        Code coverage = row.getValue(COVERAGE, Code.class);
        BigDecimal amount = row.getAmount(CLAIMED_AMOUNT);
        if (coverage == null && amount != null) {
            throw row.createFieldError(COVERAGE, "is required in a row that has an amount");
        }
        return coverage == null ? Optional.empty() : Optional.of(new Loss(coverage, amount));
    }

    @Override
    public List<ParsedClaim> applyGroups(List<ParsedClaim> claims, Chunk chunk) {
        Map<String, StoredClaim> storedClaims = ClaimRepository.findStaffClaims(
                chunk.tx(), claims.stream().map(ParsedClaim::reference).toList());
        List<ClaimRequest> newRequests = claims.stream()
                .filter(claim -> !storedClaims.containsKey(claim.reference()))
                .map(ParsedClaim::request)
                .toList();
        Map<PolicyNumber, Timeline> policies = timelines.loadTimelines(
                chunk.tx(), newRequests.stream().map(ClaimRequest::policyNumber).toList());
        Set<DuplicateClaimKey> duplicateKeys = DuplicateRepository.findClaimedOutside(
                chunk.tx(),
                newRequests.stream().map(DuplicateClaimKey::of).distinct().toList(),
                importFileId);
        for (ParsedClaim claim : claims) {
            var notice = new LossNotice(claim.request(), chunk.author().account(), LossNotice.STAFF, claim.reference());
            StoredClaim storedClaim = storedClaims.get(claim.reference());
            claim.rowGroup().runOrReject(chunk.outcomes(), () -> {
                if (storedClaim == null) {
                    createClaim(
                            claim,
                            notice,
                            requireNonNull(policies.get(claim.request().policyNumber())),
                            duplicateKeys.contains(DuplicateClaimKey.of(claim.request())),
                            chunk);
                } else {
                    verifyStoredClaim(claim, notice, storedClaim, chunk);
                }
            });
        }
        return List.of();
    }

    private void createClaim(
            ParsedClaim claim, LossNotice notice, Timeline timeline, boolean isDuplicate, Chunk chunk) {
        ClaimRequest request = claim.request();
        Currency currency = request.currency() != null
                ? request.currency()
                : timeline.findPolicy(request.lossDate()).map(Policy::currency).orElse(null);
        claim.rowGroup().rows().forEach(row -> row.requireCurrencySymbol(CLAIMED_AMOUNT, currency));
        LossRules.requireMinorUnits(request.losses(), currency);
        chunk.storeChange(tx -> {
            ClaimEditor editor =
                    claimEditService.createClaim(tx, notice, request.noticeDate(), timeline, chunk.author());
            if (claim.closure() != null) {
                editor.getClaim().closeClaim(claim.closure(), requireNonNullElse(claim.closedDate(), chunk.today()));
            }
            editor.getClaim().setImportFile(importFileId);
            if (isDuplicate) {
                DuplicateDetector.flagDuplicates(editor);
            }
            editor.recordEvent(ClaimEvent.REGISTERED, null);
        });
        if (isDuplicate) {
            chunk.outcomes().addNotice(DUPLICATE_NOTICE, claim.rowGroup().rows().getFirst());
        }
        chunk.outcomes().countAccepted(true, sumClaimedAmounts(request), currency);
    }

    /** Ignores the stored closure if the file has none, because the claim may have been closed since its import. */
    private static void verifyStoredClaim(ParsedClaim claim, LossNotice notice, StoredClaim storedClaim, Chunk chunk) {
        storedClaim.requireSameContent(notice);
        claim.rowGroup().rows().forEach(row -> row.requireCurrencySymbol(CLAIMED_AMOUNT, storedClaim.getCurrency()));
        if (claim.closure() != null) {
            Claim storedView = ClaimMapper.toView(storedClaim);
            if (storedView.closure() != claim.closure()
                    || (claim.closedDate() != null && !claim.closedDate().equals(storedView.closedDate()))) {
                String state =
                        storedView.closure() == null ? "open" : storedView.closure() + " on " + storedView.closedDate();
                throw Refusal.ofInvalidField(
                        CLOSURE.name(),
                        "differs from claim %s, which is %s; an import changes no claim"
                                .formatted(storedClaim.getNumber(), state));
            }
        }
        chunk.outcomes().countAccepted(false, sumClaimedAmounts(claim.request()), storedClaim.getCurrency());
    }

    private static BigDecimal sumClaimedAmounts(ClaimRequest request) {
        return request.losses().stream()
                .map(loss -> requireNonNullElse(loss.amount(), BigDecimal.ZERO))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
