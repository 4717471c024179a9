package org.novaris.web.metrics;

import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.instrumentation.jvm.JvmMetrics;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import jakarta.inject.Inject;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.novaris.api.Refusal;
import org.novaris.common.account.Role;
import org.novaris.intake.IntakeMetrics;
import org.novaris.web.rest.CurrentRequest;
import org.novaris.web.rest.ErrorPageServlet;

/**
 * The Prometheus scrape endpoint. Liberty's own endpoint is either unauthenticated or requires HTTPS, even on loopback.
 */
@WebServlet("/metrics")
public class MetricsServlet extends HttpServlet {
    private final PrometheusRegistry registry = new PrometheusRegistry();

    @Inject
    CurrentRequest currentRequest;

    @Inject
    IntakeMetrics intakeMetrics;

    @Inject
    BacklogMetrics backlogMetrics;

    @Override
    public void init() {
        JvmMetrics.builder().register(registry);
        PoolMetrics.registerMetrics(registry);
        intakeMetrics.registerMetrics(registry);
        backlogMetrics.registerMetrics(registry);
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        try {
            currentRequest.getCaller().requireAnyRole(Role.OPERATOR);
            MetricSnapshots metrics = registry.scrape();
            response.setContentType(PrometheusTextFormatWriter.CONTENT_TYPE);
            PrometheusTextFormatWriter.create().write(response.getOutputStream(), metrics);
        } catch (Refusal refusal) {
            ErrorPageServlet.writeProblem(response, refusal.problem());
        }
    }
}
