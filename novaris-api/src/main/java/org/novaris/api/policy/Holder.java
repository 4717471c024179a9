package org.novaris.api.policy;

import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The policyholder's name and e-mail address. */
public record Holder(
        @NotNull @Size(max = 200) String name,

        @Email @Schema(format = "email") @Size(max = 254) @Nullable
        String email) {}
