package org.novaris.web.console;

import jakarta.ws.rs.core.Application;
import java.util.Set;
import org.novaris.web.console.claims.ClaimController;
import org.novaris.web.console.claims.ClaimListController;
import org.novaris.web.console.claims.LedgerController;
import org.novaris.web.console.claims.LossReportController;
import org.novaris.web.console.form.FormReader;
import org.novaris.web.console.home.HomeController;
import org.novaris.web.console.imports.ImportController;
import org.novaris.web.console.mail.MailListController;
import org.novaris.web.console.mail.MailResendController;
import org.novaris.web.console.mail.PolicyMailController;
import org.novaris.web.console.messaging.DeadLetterController;
import org.novaris.web.console.messaging.DestinationController;
import org.novaris.web.console.page.ViewWriter;
import org.novaris.web.console.policies.PolicyChangeController;
import org.novaris.web.console.policies.PolicyController;
import org.novaris.web.console.reports.ReportController;
import org.novaris.web.rest.OptionsMethodFilter;
import org.novaris.web.rest.ParameterConverters;
import org.novaris.web.rest.ProblemMapper;

/** The console's controllers and providers. {@code web.xml} maps this application to the root path. */
public class ConsoleApplication extends Application {
    @Override
    public Set<Class<?>> getClasses() {
        return Set.of(
                // Controllers
                SignInController.class,
                HomeController.class,
                ClaimListController.class,
                ClaimController.class,
                LedgerController.class,
                LossReportController.class,
                PolicyController.class,
                PolicyChangeController.class,
                PolicyMailController.class,
                MailListController.class,
                MailResendController.class,
                DestinationController.class,
                DeadLetterController.class,
                ImportController.class,
                ReportController.class,
                // The console's providers
                SessionResumeFilter.class,
                ConsoleAccessFilter.class,
                RequestLimitFilter.class,
                ProblemPageFilter.class,
                FormReader.class,
                ViewWriter.class,
                // Providers that the REST API uses too
                OptionsMethodFilter.class,
                ParameterConverters.class,
                ProblemMapper.class);
    }
}
