package org.novaris.notification.template;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.novaris.platform.store.BatchLoader;

/** The first event that a template applies to. A replay of earlier events sends no mail with it. */
@Entity
@Table(name = "template_activation")
public class TemplateActivation {
    static final BatchLoader<TemplateActivation, String> BY_NAME =
            BatchLoader.createForColumn(TemplateActivation.class, "name", TemplateActivation::getName, String[]::new);

    @Id
    @Column(name = "name")
    private String name;

    @Column(name = "first_event_id")
    private long firstEventId;

    TemplateActivation() {}

    TemplateActivation(String name, long firstEventId) {
        this.name = name;
        this.firstEventId = firstEventId;
    }

    String getName() {
        return name;
    }

    boolean appliesTo(long eventId) {
        return eventId >= firstEventId;
    }
}
