package org.novaris.web.rest;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.time.LocalDate;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Page;
import org.novaris.api.PolicyNumber;
import org.novaris.api.event.Document;
import org.novaris.api.event.Notification;
import org.novaris.api.policy.Policy;
import org.novaris.api.policy.PolicyChange;
import org.novaris.notification.document.DocumentService;
import org.novaris.notification.mail.MailService;
import org.novaris.platform.request.Caller;
import org.novaris.policy.PolicyService;

@Path("policies")
@ApplicationScoped
@Produces(MediaType.APPLICATION_JSON)
@Tag(ref = "Policy")
@SecurityRequirement(name = "account", scopes = "underwriter")
@SecurityRequirement(name = "account", scopes = "adjuster")
@SecurityRequirement(name = "account", scopes = "supervisor")
public class PolicyResource {
    @Inject
    CurrentRequest currentRequest;

    @Inject
    PolicyService policies;

    @Inject
    DocumentService documents;

    @Inject
    MailService mailService;

    @GET
    @Operation(operationId = "policy.list", summary = "Searches policies")
    public Page<Policy> listPolicies(
            @Parameter(description = "A substring of the policy number, or of the holder's name or e-mail address.")
                    @QueryParam("q")
                    @Nullable
                    String q,
            @BeanParam PageQuery page) {
        return policies.listPolicies(currentRequest.getCaller(), q, page.toPaging());
    }

    @GET
    @Path("{policy}")
    @Operation(operationId = "policy.get", summary = "Reads a policy as of a date")
    public Policy getPolicy(
            @PathParam("policy") PolicyNumber number,
            @Parameter(description = "The date of the returned state; today by default.") @QueryParam("asOf") @Nullable
                    LocalDate asOf,
            @Parameter(description = "Excludes what was recorded after this instant; now by default.")
                    @QueryParam("knownAt")
                    @Nullable
                    Instant knownAt) {
        return policies.getPolicy(currentRequest.getCaller(), number, asOf, knownAt);
    }

    @GET
    @Path("{policy}/history")
    @Operation(operationId = "policy.history", summary = "Lists a policy's changes")
    public Page<PolicyChange> listHistory(@PathParam("policy") PolicyNumber number, @BeanParam PageQuery page) {
        return policies.listChanges(currentRequest.getCaller(), number, page.toPaging());
    }

    @GET
    @Path("{policy}/documents")
    @Operation(operationId = "policy.documents", summary = "Lists a policy's documents")
    public Page<Document> listDocuments(@PathParam("policy") PolicyNumber number, @BeanParam PageQuery page) {
        Caller caller = currentRequest.getCaller();
        return documents.listDocuments(caller, policies.resolveNumber(caller, number), page.toPaging());
    }

    @GET
    @Path("{policy}/notifications")
    @Operation(operationId = "policy.notifications", summary = "Lists the e-mails about a policy and its claims")
    public Page<Notification> listNotifications(@PathParam("policy") PolicyNumber number, @BeanParam PageQuery page) {
        Caller caller = currentRequest.getCaller();
        return mailService.listPolicyMail(caller, policies.resolveNumber(caller, number), page.toPaging());
    }
}
