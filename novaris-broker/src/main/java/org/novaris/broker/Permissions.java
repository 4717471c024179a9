package org.novaris.broker;

import java.security.Principal;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.activemq.advisory.AdvisorySupport;
import org.apache.activemq.command.ActiveMQDestination;
import org.apache.activemq.command.ActiveMQQueue;
import org.apache.activemq.jaas.GroupPrincipal;
import org.apache.activemq.jaas.UserPrincipal;
import org.apache.activemq.security.AuthorizationMap;
import org.novaris.common.account.Account;

/**
 * An operator may use any destination. A partner may send to the intake queue and read its own reply queue. A
 * subscriber may read {@code eventTopics} and their consumer groups. Only an operator may use a wildcard or composite
 * name.
 */
record Permissions(ActiveMQQueue intakeQueue, ActiveMQQueue replyQueue, List<CappedVirtualTopic> eventTopics)
        implements AuthorizationMap {
    static final Principal OPERATORS = new GroupPrincipal("operator");
    static final Principal PARTNERS = new GroupPrincipal("partner");
    static final Principal SUBSCRIBERS = new GroupPrincipal("subscriber");

    private static final Set<Principal> ONLY_OPERATORS = Set.of(OPERATORS);
    private static final Set<Principal> OPERATORS_AND_PARTNERS = Set.of(OPERATORS, PARTNERS);
    private static final Set<Principal> OPERATORS_AND_SUBSCRIBERS = Set.of(OPERATORS, SUBSCRIBERS);
    private static final Set<Principal> ALL_ROLES = Set.of(OPERATORS, PARTNERS, SUBSCRIBERS);

    /** By default, every ActiveMQ client subscribes to these advisory topics when it connects. */
    private static final Set<ActiveMQDestination> CLIENT_ADVISORIES = Set.of(
            AdvisorySupport.TEMP_DESTINATION_COMPOSITE_ADVISORY_TOPIC,
            AdvisorySupport.TEMP_QUEUE_ADVISORY_TOPIC,
            AdvisorySupport.TEMP_TOPIC_ADVISORY_TOPIC);

    /** Returns the principals that the roles of {@code account} grant, which are none if it may not use the broker. */
    static Set<Principal> getPrincipals(Account account) {
        return account.roles().stream()
                .<Principal>flatMap(role -> switch (role) {
                    case OPERATOR -> Stream.of(OPERATORS);
                    case PARTNER -> Stream.of(PARTNERS, new UserPrincipal(account.name()));
                    case SUBSCRIBER -> Stream.of(SUBSCRIBERS);
                    default -> Stream.empty();
                })
                .collect(Collectors.toSet());
    }

    @Override
    public Set<Principal> getWriteACLs(ActiveMQDestination destination) {
        return destination.equals(intakeQueue) ? OPERATORS_AND_PARTNERS : ONLY_OPERATORS;
    }

    @Override
    public Set<Principal> getReadACLs(ActiveMQDestination destination) {
        String prefix = replyQueue.getPhysicalName() + ".";
        String name = destination.getPhysicalName();
        if (destination.isQueue() && name.startsWith(prefix)) {
            return Set.of(OPERATORS, new UserPrincipal(name.substring(prefix.length())));
        }
        if (eventTopics.stream().anyMatch(topic -> topic.isTopicOrGroup(destination))) {
            return OPERATORS_AND_SUBSCRIBERS;
        }
        return CLIENT_ADVISORIES.contains(destination) ? ALL_ROLES : ONLY_OPERATORS;
    }

    /** The broker creates a destination or advisory topic on first use, with the permissions of that client. */
    @Override
    public Set<Principal> getAdminACLs(ActiveMQDestination destination) {
        if (!destination.isComposite() && AdvisorySupport.isAdvisoryTopic(destination)) {
            return ALL_ROLES;
        }
        return destination.equals(intakeQueue) || destination.equals(SenderIdentityFilter.PARTNER_CLAIMS)
                ? OPERATORS_AND_PARTNERS
                : getReadACLs(destination);
    }

    @Override
    public Set<Principal> getTempDestinationAdminACLs() {
        return ONLY_OPERATORS;
    }

    @Override
    public Set<Principal> getTempDestinationReadACLs() {
        return ONLY_OPERATORS;
    }

    @Override
    public Set<Principal> getTempDestinationWriteACLs() {
        return ONLY_OPERATORS;
    }
}
