package org.novaris.api.builder;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.novaris.api.claim.Amendment;
import org.novaris.api.claim.ClaimFilter;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.api.claim.ClosureRequest;
import org.novaris.api.claim.EntryRequest;
import org.novaris.api.claim.Loss;
import org.novaris.api.importing.ImportOptions;
import org.novaris.api.policy.Cancellation;
import org.novaris.api.policy.Coverage;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Holder;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.api.policy.Reinstatement;
import org.novaris.api.policy.Renewal;
import org.novaris.api.report.Cutoff;

/**
 * The compiler generates a builder for each of these request records, such as {@code ClaimRequestBuilder}, in the
 * record's package. Unlike a constructor call, a call of a builder still compiles when the record gains a component.
 */
@RecordBuilder.Include(
        packagePattern = "*",
        value = {
            PolicyRequest.class,
            Holder.class,
            Coverage.class,
            Endorsement.class,
            Endorsement.HolderChange.class,
            Endorsement.CoverageChange.class,
            Cancellation.class,
            Reinstatement.class,
            Renewal.class,
            ClaimRequest.class,
            Loss.class,
            Amendment.class,
            EntryRequest.class,
            ClosureRequest.class,
            ClaimFilter.class,
            ImportOptions.class,
            Cutoff.class
        })
@RecordBuilder.Options(
        inheritComponentAnnotations = false,
        enableWither = false,
        enableGetters = false,
        addStaticBuilder = false)
public final class RequestBuilders {
    private RequestBuilders() {}
}
