package org.novaris.api.builder;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.novaris.api.Code;
import org.novaris.api.Json;
import org.novaris.api.claim.Entry;
import org.novaris.api.claim.EntryRequestBuilder;
import org.novaris.api.importing.ImportOptions;
import org.novaris.api.importing.ImportOptionsBuilder;
import org.novaris.api.policy.EndorsementCoverageChangeBuilder;

class RequestBuildersTest {
    @Test
    void appliesDefaultsToUnsetFields() {
        var entry = EntryRequestBuilder.builder()
                .type(Entry.Type.PAYMENT)
                .amount(BigDecimal.TEN)
                .build();

        assertThat(entry.kind()).isEqualTo(Entry.Kind.INDEMNITY);
        assertThat(ImportOptionsBuilder.builder().build()).isEqualTo(ImportOptions.DEFAULTS);
    }

    @Test
    void omitsUnsetFieldsFromJson() {
        var change = EndorsementCoverageChangeBuilder.builder()
                .code(new Code("GLASS"))
                .limit(BigDecimal.TEN)
                .build();

        assertThat(Json.writeValue(change)).isEqualTo("{\"code\":\"GLASS\",\"limit\":\"10\"}");
    }
}
