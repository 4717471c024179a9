package org.novaris.claims;

import org.novaris.common.account.Role;
import org.novaris.platform.request.Caller;

/** The role checks for claims. Staff are adjusters and supervisors. */
public final class ClaimAccess {
    private ClaimAccess() {}

    public static boolean isStaff(Caller caller) {
        return caller.hasAnyRole(Role.ADJUSTER, Role.SUPERVISOR);
    }

    public static void requireStaff(Caller caller) {
        caller.requireAnyRole(Role.ADJUSTER, Role.SUPERVISOR);
    }

    public static void requireStaffOrPartner(Caller caller) {
        caller.requireAnyRole(Role.ADJUSTER, Role.SUPERVISOR, Role.PARTNER);
    }
}
