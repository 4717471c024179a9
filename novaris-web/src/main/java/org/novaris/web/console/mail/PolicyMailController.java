package org.novaris.web.console.mail;

import static jakarta.ws.rs.core.MediaType.TEXT_HTML;
import static org.novaris.web.console.form.RequiredParameters.requireValue;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Page;
import org.novaris.api.PolicyNumber;
import org.novaris.api.event.Document;
import org.novaris.api.event.Notification;
import org.novaris.notification.document.DocumentService;
import org.novaris.notification.mail.MailService;
import org.novaris.platform.request.Caller;
import org.novaris.platform.store.Paging;
import org.novaris.policy.PolicyService;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.console.page.View;
import org.novaris.web.rest.PageQuery;

/** Lists the document and the e-mail of each event of a policy. */
@Path("policies/mail")
@Produces(TEXT_HTML)
@ApplicationScoped
public class PolicyMailController {
    /** One event. Its {@code document} or {@code mail} is null until the subscriber has processed the event. */
    public record EventRow(
            String type,
            Instant time,
            @Nullable Document document,
            @Nullable Notification mail) {}

    public record PolicyMailPage(PolicyNumber number, Page<EventRow> rows) {}

    @Inject
    ConsoleRequest request;

    @Inject
    PolicyService policies;

    @Inject
    DocumentService documents;

    @Inject
    MailService mailbox;

    @GET
    public View listPolicyMail(
            @QueryParam("number") @Nullable PolicyNumber requestedNumber, @BeanParam PageQuery page) {
        Caller caller = request.getCaller();
        PolicyNumber number = policies.resolveNumber(caller, requireValue("number", requestedNumber));
        Paging paging = page.toPaging(View.PAGE_SIZE);
        Page<EventRow> rows = joinByEvent(
                documents.listDocuments(caller, number, paging), mailbox.listPolicyMail(caller, number, paging));
        return new View("mail/policy", new PolicyMailPage(number, rows));
    }

    /** Joins two pages that are ordered by event id. The result ends at the lower of their two cursors. */
    private static Page<EventRow> joinByEvent(Page<Document> documentPage, Page<Notification> mailPage) {
        NavigableMap<Long, EventRow> rowsByEventId = new TreeMap<>();
        for (Document document : documentPage.items()) {
            rowsByEventId.put(
                    Long.valueOf(document.eventId()),
                    new EventRow(document.type(), document.createdAt(), document, null));
        }
        for (Notification mail : mailPage.items()) {
            rowsByEventId.compute(
                    Long.valueOf(mail.eventId()),
                    (_, row) -> new EventRow(mail.type(), mail.createdAt(), row == null ? null : row.document(), mail));
        }
        Optional<Long> cursor = Stream.of(documentPage, mailPage)
                .flatMap(page -> Stream.ofNullable(page.next()))
                .map(Long::valueOf)
                .min(Long::compare);
        return new Page<>(
                List.copyOf(rowsByEventId
                        .headMap(cursor.orElse(Long.MAX_VALUE), true)
                        .values()),
                cursor.map(Object::toString).orElse(null));
    }
}
