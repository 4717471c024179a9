package org.novaris.platform.messaging.subscription;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import javax.management.JMException;
import org.novaris.api.ProblemType;
import org.novaris.api.Refusal;
import org.novaris.api.messaging.SubscriberStatus;
import org.novaris.common.account.Role;
import org.novaris.platform.request.Caller;
import org.novaris.platform.store.Database;

/** Pauses and resumes subscribers. A change applies to this server immediately, and to the others within a second. */
@ApplicationScoped
public class SubscriberService {
    @Inject
    Database database;

    @Inject
    SubscriptionRegistry registry;

    @Inject
    ListenerLifecycleManager lifecycleManager;

    public List<SubscriberStatus> listSubscribers(Caller caller) {
        caller.requireAnyRole(Role.OPERATOR);
        return database.read(tx -> registry.listSubscriptions().stream()
                .map(subscription -> tx.findById(SubscriberState.class, SubscriberState.toId(subscription))
                        .map(SubscriberState::toSubscriberStatus)
                        .orElse(new SubscriberStatus(subscription.name(), false, null, null)))
                .toList());
    }

    public void pauseSubscriber(Caller caller, String name) {
        setPaused(caller, name, true);
    }

    public void resumeSubscriber(Caller caller, String name) {
        setPaused(caller, name, false);
    }

    private void setPaused(Caller caller, String name, boolean paused) {
        caller.requireAnyRole(Role.OPERATOR);
        Subscription subscription = registry.findByName(name)
                .orElseThrow(() -> Refusal.ofNotFound("such subscriber; there are "
                        + registry.listSubscriptions().stream()
                                .map(Subscription::name)
                                .toList()));
        if (paused && lifecycleManager.isNonDurable(subscription)) {
            throw new Refusal(
                    ProblemType.SUBSCRIBER_NOT_PAUSABLE,
                    subscription.name() + " listens on the topic and is not durable, so a pause would lose events.");
        }
        database.writeWithoutResult(tx -> {
            tx.executeUpdate("delete from SubscriberState where id = ?1", SubscriberState.toId(subscription));
            tx.insert(new SubscriberState(subscription, paused, caller.account(), tx.getRecordedTime()));
        });
        try {
            lifecycleManager.reconcileListeners();
        } catch (JMException _) {
            throw Refusal.ofUnavailable(
                    "The change is stored, but this server has not yet applied it to the listener.");
        }
    }
}
