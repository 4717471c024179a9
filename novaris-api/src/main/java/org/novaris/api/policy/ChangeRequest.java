package org.novaris.api.policy;

/** A request to issue or change a policy. */
public sealed interface ChangeRequest permits PolicyRequest, Endorsement, Cancellation, Reinstatement, Renewal {}
