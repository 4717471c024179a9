package org.novaris.notification.template;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.novaris.platform.messaging.outbox.StoredEvent;
import org.novaris.platform.store.WriteTransaction;

/** The server's templates, and the events that each applies to. */
@ApplicationScoped
public class TemplateCatalog {
    @Inject
    @ConfigProperty(name = "novaris.insurer.name")
    String insurer;

    @Inject
    @ConfigProperty(name = "novaris.data")
    String dataDirectory;

    private final Set<String> unrestrictedNames = ConcurrentHashMap.newKeySet();
    private TemplateDirectory templates;

    @PostConstruct
    void installTemplates() {
        try {
            templates = new TemplateDirectory(Path.of(dataDirectory, "templates"), insurer);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public TemplateDirectory getTemplates() {
        return templates;
    }

    /** Whether template {@code name} was active at {@code eventId}. Templates that apply to all events are cached. */
    public boolean appliesTo(WriteTransaction tx, String name, long eventId) {
        if (unrestrictedNames.contains(name)) {
            return true;
        }
        TemplateActivation activation = activateTemplate(tx, name);
        if (activation.appliesTo(0)) {
            unrestrictedNames.add(name);
        }
        return activation.appliesTo(eventId);
    }

    /** A template without a row is activated from the time at which its file was added. */
    private TemplateActivation activateTemplate(WriteTransaction tx, String name) {
        List<TemplateActivation> stored = tx.findByKey(TemplateActivation.BY_NAME.createKey(name));
        if (!stored.isEmpty()) {
            return stored.getFirst();
        }
        Instant addedAt = templates
                .findChangeTime(name)
                .filter(tx.getRecordedTime()::isAfter)
                .orElse(tx.getRecordedTime());
        var activation = new TemplateActivation(name, StoredEvent.calculateMinId(addedAt));
        tx.insert(activation);
        return activation;
    }

    /** Activates {@code names} and deactivates the other templates, so one that is added again gets a new row. */
    void updateActivations(WriteTransaction tx, Set<String> names) {
        tx.executeUpdate("delete from TemplateActivation where name not in ?1", names);
        names.forEach(name -> activateTemplate(tx, name));
    }
}
