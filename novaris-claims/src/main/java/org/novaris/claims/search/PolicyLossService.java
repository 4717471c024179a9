package org.novaris.claims.search;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Currency;
import org.jspecify.annotations.Nullable;
import org.novaris.api.ClaimNumber;
import org.novaris.api.Page;
import org.novaris.api.PolicyNumber;
import org.novaris.api.claim.Assessment;
import org.novaris.api.claim.ClaimFilter;
import org.novaris.claims.LossNotice;
import org.novaris.claims.StoredClaim;
import org.novaris.common.account.Role;
import org.novaris.platform.request.Caller;
import org.novaris.platform.store.Paging;

/** Lists a policy's claims for underwriters, with only the fields that the dry run of a policy change discloses. */
@ApplicationScoped
public class PolicyLossService {
    public record Item(
            ClaimNumber claimNumber,
            LocalDate lossDate,
            Assessment.Outcome outcome,
            BigDecimal payable,
            @Nullable Currency currency) {}

    @Inject
    ClaimSearch search;

    /** Returns the 100 newest claims of the policy. */
    public Page<Item> listLosses(Caller caller, PolicyNumber number) {
        caller.requireAnyRole(Role.UNDERWRITER, Role.ADJUSTER, Role.SUPERVISOR);
        return search.findClaims(ClaimFilter.ofIdentifiers(null, number), LossNotice.STAFF, Paging.FIRST_PAGE)
                .map(PolicyLossService::toItem);
    }

    private static Item toItem(StoredClaim claim) {
        Assessment assessment = claim.getAssessment();
        return new Item(
                claim.getNumber(),
                claim.getLossDate(),
                assessment.outcome(),
                assessment.payable(),
                assessment.currency());
    }
}
