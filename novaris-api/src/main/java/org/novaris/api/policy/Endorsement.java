package org.novaris.api.policy;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.novaris.api.Amount;
import org.novaris.api.Code;

/**
 * A request to change the non-null fields from {@code effectiveDate} to the end of that term. In this record and in
 * each nested one, {@code clear} lists the optional fields to set to null.
 */
public record Endorsement(
        @NotNull LocalDate effectiveDate,
        @Valid @Nullable HolderChange holder,

        @Schema(pattern = "^-?\\d{1,15}([.]\\d{1,4})?$")
        @Digits(integer = 15, fraction = 4, message = Amount.DIGITS_MESSAGE)
        @Nullable
        BigDecimal fullTermPremiumChange,

        @Size(max = 200, message = "may have at most 200 entries")
        List<@NotNull @Valid CoverageChange> coverages,

        @Size(max = 2000) @Nullable String reason,

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<@NotNull @Pattern(regexp = PREMIUM, message = "must be premium") String> clear)
        implements ChangeRequest {

    public static final String PREMIUM = "premium";

    public Endorsement {
        coverages = requireNonNullElse(coverages, List.of());
        clear = requireNonNullElse(clear, List.of());
    }

    /** Creates an endorsement with an empty {@code clear} list. */
    public Endorsement(
            LocalDate effectiveDate,
            @Nullable HolderChange holder,
            @Nullable BigDecimal fullTermPremiumChange,
            List<CoverageChange> coverages,
            @Nullable String reason) {
        this(effectiveDate, holder, fullTermPremiumChange, coverages, reason, List.of());
    }

    /**
     * A different {@code name} replaces the holder. The new holder has no e-mail address unless {@code email} is set.
     */
    @Schema(name = "Endorsement.HolderChange")
    public record HolderChange(
            @Size(max = 200) @Nullable String name,

            @Email @Schema(format = "email") @Size(max = 254) @Nullable
            String email,

            @JsonInclude(JsonInclude.Include.NON_EMPTY)
            List<@NotNull @Pattern(regexp = EMAIL, message = "must be email") String> clear) {

        public static final String EMAIL = "email";

        public HolderChange {
            clear = requireNonNullElse(clear, List.of());
        }

        /** Creates a change with an empty {@code clear} list. */
        public HolderChange(@Nullable String name, @Nullable String email) {
            this(name, email, List.of());
        }
    }

    /** Changes or removes a coverage. If {@code limit} is set, it can also add a coverage that the policy lacks. */
    @Schema(name = "Endorsement.CoverageChange")
    public record CoverageChange(
            @NotNull Code code,
            @Amount @Nullable BigDecimal limit,
            @Amount @Nullable BigDecimal deductible,
            @Amount @Nullable BigDecimal aggregateLimit,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean remove,

            @JsonInclude(JsonInclude.Include.NON_EMPTY)
            List<
                            @NotNull
                            @Pattern(
                                    regexp = DEDUCTIBLE + "|" + AGGREGATE_LIMIT,
                                    message = "must be deductible or aggregateLimit")
                            String>
                    clear) {

        public static final String DEDUCTIBLE = "deductible";
        public static final String AGGREGATE_LIMIT = "aggregateLimit";

        public CoverageChange {
            clear = requireNonNullElse(clear, List.of());
        }

        /** Creates a change with an empty {@code clear} list. */
        public CoverageChange(
                Code code,
                @Nullable BigDecimal limit,
                @Nullable BigDecimal deductible,
                @Nullable BigDecimal aggregateLimit,
                boolean remove) {
            this(code, limit, deductible, aggregateLimit, remove, List.of());
        }
    }
}
