package org.novaris.container;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jakarta.inject.Inject;
import java.io.File;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.junit5.ArquillianExtension;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.asset.EmptyAsset;
import org.jboss.shrinkwrap.api.importer.ZipImporter;
import org.jboss.shrinkwrap.api.spec.EnterpriseArchive;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.novaris.api.Json;
import org.novaris.api.claim.Claim;
import org.novaris.api.claim.ClaimRequest;
import org.novaris.api.policy.PolicyRequest;
import org.novaris.common.account.Role;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Samples;
import org.novaris.intake.ClaimSubmissionClient;
import org.novaris.intake.SubmissionResult;
import org.novaris.platform.request.Caller;
import org.novaris.policy.PolicyService;

/** Request and reply over the real queues, called from inside Liberty as the REST layer calls it. */
@AnyDatabase
@ExtendWith(ArquillianExtension.class)
public class ClaimSubmissionIT {
    private static final Caller STAFF = new Caller("staff", Set.of(Role.UNDERWRITER, Role.ADJUSTER), null);

    @Inject
    PolicyService policies;

    @Inject
    ClaimSubmissionClient client;

    /** The real EAR, with this test in place of the web module. */
    @Deployment
    public static EnterpriseArchive createDeployment() {
        EnterpriseArchive ear = ShrinkWrap.create(ZipImporter.class, "novaris.ear")
                .importFrom(new File("target/novaris.ear"))
                .as(EnterpriseArchive.class);
        ear.delete("novaris-web.war");
        ear.delete("META-INF/application.xml");
        return ear.addAsModule(ShrinkWrap.create(WebArchive.class, "test.war")
                .addClasses(ClaimSubmissionIT.class, Samples.class)
                .addAsWebInfResource(EmptyAsset.INSTANCE, "beans.xml"));
    }

    @Test
    public void assessesClaimAndDeduplicatesRetry() throws Exception {
        PolicyRequest policy = Json.readValue(Samples.createPolicyJson("HO-1"), PolicyRequest.class);
        policies.applyChange(STAFF, policy.policyNumber(), policy);

        SubmissionResult.Registered first = awaitRegistration(submitClaim("HO-1", "A"));
        SubmissionResult.Registered repeat = awaitRegistration(submitClaim("HO-1", "A"));

        assertTrue(first.created());
        assertTrue(first.json().contains("\"payable\":\"7000.00\""), first.json());
        assertFalse(repeat.created());
        assertEquals(first.claimNumber(), repeat.claimNumber());
    }

    @Test
    public void correlatesRepliesOfConcurrentCallers() throws Exception {
        var results = IntStream.range(0, 100)
                .mapToObj(i -> submitClaim("HO-2", "B" + i))
                .toList();

        for (int i = 0; i < results.size(); i++) {
            assertEquals(
                    "B" + i,
                    Json.readValue(awaitRegistration(results.get(i)).json(), Claim.class)
                            .reference());
        }
    }

    private CompletableFuture<SubmissionResult> submitClaim(String policy, String reference) {
        ClaimRequest request = Json.readValue(Samples.createClaimJson(policy, reference), ClaimRequest.class);
        return client.submitClaim(STAFF, request, Duration.ofSeconds(60)).toCompletableFuture();
    }

    private static SubmissionResult.Registered awaitRegistration(CompletableFuture<SubmissionResult> result)
            throws Exception {
        return assertInstanceOf(SubmissionResult.Registered.class, result.get(90, SECONDS));
    }
}
