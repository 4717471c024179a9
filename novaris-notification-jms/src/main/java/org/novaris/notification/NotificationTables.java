package org.novaris.notification;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import java.util.List;
import org.novaris.notification.document.StoredDocument;
import org.novaris.notification.document.StoredFont;
import org.novaris.notification.mail.StoredMail;
import org.novaris.notification.template.TemplateActivation;
import org.novaris.platform.store.Tables;

@Dependent
class NotificationTables {
    @Produces
    Tables createTables() {
        return new Tables(
                List.of(
                        "db/notification/V1_4__documents_and_mail.sql",
                        "db/notification/V2_3__notification_integrity.sql",
                        "db/notification/V2_50__current_letters.sql",
                        "db/notification/V2_55__mail_deferrals.sql"),
                List.of(StoredDocument.class, StoredFont.class, StoredMail.class, TemplateActivation.class));
    }
}
