package org.novaris.api;

import jakarta.validation.Constraint;
import jakarta.validation.Payload;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.PositiveOrZero;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Constrains an amount in a request: it is not negative, and small enough to be summed in the database. */
@PositiveOrZero(message = "must not be negative")
@Digits(integer = 15, fraction = 4, message = Amount.DIGITS_MESSAGE)
@Constraint(validatedBy = {})
@Target(ElementType.FIELD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Amount {
    String DIGITS_MESSAGE = "may have at most 15 digits and 4 decimals";

    String message() default "";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};
}
