package org.novaris.web.console;

import jakarta.annotation.PreDestroy;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.ext.Provider;
import org.novaris.api.Refusal;
import org.novaris.web.console.form.FileUpload;
import org.novaris.web.console.form.FormFields;
import org.novaris.web.console.page.ConsoleRequest;
import org.novaris.web.transfer.TransferLimits;
import org.novaris.web.transfer.TransferLimits.Permit;

/**
 * Applies the {@link TransferLimits} and the size limit of a form before its body is read. The filter is request-scoped,
 * so it holds the transfer permit until the response has been written.
 */
@Provider
@RequestScoped
@Priority(Priorities.AUTHORIZATION)
public class RequestLimitFilter implements ContainerRequestFilter {
    private static final int MAX_FORM_MEGABYTES = 1;

    /** The allowance for the multipart framing and the other fields of a form whose file has the maximum size. */
    private static final int MAX_OVERHEAD_BYTES = 1 << 16;

    @Context
    ResourceInfo resource;

    @Inject
    HttpServletRequest servletRequest;

    @Inject
    ConsoleRequest request;

    @Inject
    FormFields form;

    @Inject
    TransferLimits limits;

    private Permit permit = () -> {};

    @Override
    public void filter(ContainerRequestContext context) {
        FileUpload upload = resource.getResourceMethod().getAnnotation(FileUpload.class);
        if (upload == null) {
            permit = limits.acquirePermit(
                    servletRequest, request.isPost() ? TransferLimits.Kind.REQUEST_BODY : TransferLimits.Kind.DOWNLOAD);
        } else {
            request.getCaller().requireAnyRole(upload.roles());
            permit = limits.acquirePermit(servletRequest, TransferLimits.Kind.UPLOAD);
        }
        int maxMegabytes = upload == null ? MAX_FORM_MEGABYTES : upload.maxMegabytes();
        if (servletRequest.getHeader("Transfer-Encoding") != null
                || servletRequest.getContentLengthLong() > ((long) maxMegabytes << 20) + MAX_OVERHEAD_BYTES) {
            throw Refusal.ofTooLarge("This form may have at most " + maxMegabytes + " MB, and must state its length.");
        }
        form.readFields();
    }

    @PreDestroy
    void releasePermit() {
        permit.close();
    }
}
