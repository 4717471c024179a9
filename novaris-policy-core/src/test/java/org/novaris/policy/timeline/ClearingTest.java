package org.novaris.policy.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.novaris.policy.timeline.PolicyFixture.BUILDING;
import static org.novaris.policy.timeline.PolicyFixture.createEndorsement;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.novaris.api.policy.ChangeResult;
import org.novaris.api.policy.ChangeType;
import org.novaris.api.policy.Endorsement;
import org.novaris.api.policy.Endorsement.CoverageChange;
import org.novaris.api.policy.Endorsement.HolderChange;
import org.novaris.api.policy.Holder;

class ClearingTest {
    private final PolicyFixture fixture = PolicyFixture.createWithExamplePolicy();

    @BeforeEach
    void setAddress() {
        changeHolder("2025-01-01", null, "anna@example.org");
    }

    @Test
    void clearsEachOptionalFieldFromTheEffectiveDate() {
        fixture.applyChange(
                createEndorsement("2025-01-01", null, new CoverageChange(BUILDING, null, null, BigDecimal.TEN, false)));

        ChangeResult result = fixture.applyChange(new Endorsement(
                LocalDate.parse("2025-04-01"),
                new HolderChange(null, null, List.of("email")),
                null,
                List.of(new CoverageChange(BUILDING, null, null, null, false, List.of("deductible", "aggregateLimit"))),
                null,
                List.of("premium")));

        assertThat(result.policy().holder()).isEqualTo(new Holder("Anna", null));
        assertThat(result.policy().coverages().getFirst().aggregateLimit()).isNull();
        assertThat(fixture.formatBuildingCoverage("2025-04-01")).isEqualTo("100000.00/0.00");
        assertThat(result.policy().premium()).isNull();
        assertThat(result.policy().termPremium()).hasToString("900.00");
        assertThat(fixture.getPolicy("2025-03-31").coverages().getFirst().aggregateLimit())
                .hasToString("10.00");
        assertThat(fixture.getPolicy("2025-03-31").holder().email()).isEqualTo("anna@example.org");
    }

    @Test
    void rejectsAFieldThatIsSetAndCleared() {
        var change = new CoverageChange(BUILDING, null, null, BigDecimal.TEN, false, List.of("aggregateLimit"));

        assertThatThrownBy(() -> fixture.applyChange(createEndorsement("2025-04-01", null, change)))
                .hasMessage("coverages[0].aggregateLimit cannot be set and cleared in one endorsement.");
    }

    @Test
    void retainsAddressForAnotherUnicodeFormOfName() {
        changeHolder("2025-03-01", "Mu\u0308ller", "m@example.org");

        assertThat(changeHolder("2025-04-01", "Müller", null).policy().holder().email())
                .isEqualTo("m@example.org");
    }

    @Test
    void clearsAddressWhenHolderChanges() {
        assertThat(changeHolder("2025-03-01", "Anna", null).policy().holder().email())
                .isEqualTo("anna@example.org");

        ChangeResult result = changeHolder("2025-04-01", "Ben", null);

        assertThat(result.policy().holder()).isEqualTo(new Holder("Ben", null));
        assertThat(result.notices()).singleElement().asString().startsWith("Ben has no e-mail address");
    }

    @Test
    void ignoresLaterAddressOfReplacedHolder() {
        changeHolder("2025-07-01", null, "anna@new.example.org");

        ChangeResult result = changeHolder("2025-04-01", "Ben", "ben@example.org");

        assertThat(fixture.getPolicy("2025-08-01").holder()).isEqualTo(new Holder("Ben", "ben@example.org"));
        assertThat(result.notices()).singleElement().asString().startsWith("Version 3 changed the e-mail address");
        assertThat(changeHolder("2025-09-01", null, "ben@new.example.org")
                        .policy()
                        .holder()
                        .email())
                .isEqualTo("ben@new.example.org");
    }

    @Test
    void doesNotPassBackDatedAddressToLaterHolder() {
        changeHolder("2025-07-01", "Anna", null);
        changeHolder("2025-04-01", "Ben", "ben@example.org");

        assertThat(fixture.getPolicy("2025-08-01").holder()).isEqualTo(new Holder("Anna", null));
    }

    @Test
    void retainsAddressAfterNameChangeWithoutTermVersion() {
        var stored = PolicyFixture.createWithExamplePolicy();
        stored.addLegacyChange(
                ChangeType.ENDORSED,
                "2025-02-01",
                null,
                createHolderEndorsement("2025-02-01", null, "anna@example.org"));
        stored.addLegacyChange(
                ChangeType.ENDORSED, "2025-03-01", null, createHolderEndorsement("2025-03-01", "Anne", null));

        assertThat(stored.getPolicy("2025-03-01").holder()).isEqualTo(new Holder("Anne", "anna@example.org"));
    }

    private ChangeResult changeHolder(String day, String name, String email) {
        return fixture.applyChange(createHolderEndorsement(day, name, email));
    }

    private static Endorsement createHolderEndorsement(String day, String name, String email) {
        return new Endorsement(LocalDate.parse(day), new HolderChange(name, email), null, List.of(), null);
    }
}
