package org.novaris.policy;

import org.novaris.api.PolicyNumber;
import org.novaris.platform.store.BatchLoader;

/** Tells this module whether a policy has claims. The claims module implements it. */
public interface ClaimLookup {
    /** Returns a batch key that loads a row if {@code number}, in any spelling, has a claim. */
    BatchLoader.Key<?, String> createBatchKey(PolicyNumber number);
}
