package org.novaris.policy;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Set;
import org.novaris.api.Page;
import org.novaris.api.PolicyNumber;
import org.novaris.api.policy.PolicyNumberCollision;
import org.novaris.common.account.Role;
import org.novaris.platform.request.Caller;
import org.novaris.platform.store.Database;
import org.novaris.platform.store.Paging;
import org.novaris.platform.store.ReadTransaction;

/** Reads the policies that format version 1 stored under several spellings of one number. */
@ApplicationScoped
public class PolicyNumberCollisions {
    @Inject
    Database database;

    @Inject
    TimelineRepository timelines;

    @Inject
    Clock clock;

    /** Lists the collisions, oldest first. */
    public Page<PolicyNumberCollision> listCollisions(Caller caller, Paging paging) {
        caller.requireAnyRole(Role.UNDERWRITER, Role.ADJUSTER, Role.SUPERVISOR);
        LocalDate today = LocalDate.now(clock);
        return database.read(tx -> paging.fetchPage(tx.getRepository(CollisionRepository.class)::findOldestFirst)
                .map(collision ->
                        new PolicyNumberCollision(PolicyRepository.findNumbers(tx, collision.getPolicyKey()).stream()
                                .map(number -> timelines
                                        .loadTimeline(tx, number)
                                        .findPolicy(today)
                                        .orElseThrow())
                                .toList())));
    }

    /** Returns each {@link PolicyNumber#toKey} value that several policies share. */
    public static Set<String> findCollidingKeys(ReadTransaction tx) {
        return Set.copyOf(tx.getRepository(CollisionRepository.class).findPolicyKeys());
    }

    public static boolean isColliding(ReadTransaction tx, PolicyNumber number) {
        return PolicyRepository.findNumbers(tx, number.toKey()).size() > 1;
    }
}
