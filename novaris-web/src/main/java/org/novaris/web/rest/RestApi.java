package org.novaris.web.rest;

import jakarta.ws.rs.ApplicationPath;
import jakarta.ws.rs.core.Application;
import java.util.Set;

/** The resources and providers under {@code /api}. They are listed because scanning would add those of the console. */
@ApplicationPath("api")
public class RestApi extends Application {
    @Override
    public Set<Class<?>> getClasses() {
        return Set.of(
                // Resources
                AttachmentResource.class,
                ClaimResource.class,
                DocumentResource.class,
                HandlingResource.class,
                ImportResource.class,
                MessagingResource.class,
                NotificationResource.class,
                PolicyNumberCollisionResource.class,
                PolicyResource.class,
                RecoveryResource.class,
                ReportResource.class,
                SubmissionResource.class,
                TransactionResource.class,
                UnderwritingResource.class,
                // Providers
                EntityTagFilter.class,
                JsonBodyProvider.class,
                QueryParameterValidator.class,
                OptionsMethodFilter.class,
                ParameterConverters.class,
                ProblemMapper.class,
                ResponseSpoolingFilter.class);
    }
}
