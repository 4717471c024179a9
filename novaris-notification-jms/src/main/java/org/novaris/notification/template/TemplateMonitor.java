package org.novaris.notification.template;

import jakarta.annotation.PostConstruct;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.logging.Logger;
import org.novaris.platform.store.Database;
import org.novaris.platform.time.TaskScheduler;

/** Installs the templates at the start, then polls their directory to log broken files and to activate added ones. */
@Singleton
@Startup
@TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
public class TemplateMonitor {
    private static final Logger LOG = Logger.getLogger(TemplateMonitor.class.getName());

    @Inject
    TaskScheduler scheduler;

    @Inject
    Database database;

    @Inject
    TemplateCatalog catalog;

    private Set<String> activatedNames = Set.of();
    private List<String> loggedErrors = List.of();

    @PostConstruct
    @TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
    void startPolling() {
        TemplateDirectory templates = catalog.getTemplates();
        scheduler.scheduleTask("template monitor", Duration.ofSeconds(1), () -> checkTemplates(templates));
    }

    private void checkTemplates(TemplateDirectory templates) {
        List<String> errors = templates.listErrors();
        errors.stream().filter(error -> !loggedErrors.contains(error)).forEach(LOG::warning);
        loggedErrors = errors;
        Set<String> names = templates.listNames();
        if (!names.equals(activatedNames)) {
            database.writeWithoutResult(tx -> catalog.updateActivations(tx, names));
            activatedNames = names;
        }
    }
}
