package org.novaris.platform.request;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.validation.Path;
import jakarta.validation.TraversableResolver;
import jakarta.validation.Validation;
import jakarta.validation.Validator;
import jakarta.validation.ValidatorFactory;
import java.lang.annotation.ElementType;
import java.util.Comparator;
import java.util.List;
import org.novaris.api.Problem.FieldError;
import org.novaris.api.Refusal;

/** Validates a request record with Bean Validation. */
@ApplicationScoped
public class RequestValidator {
    private static final int MAX_REPORTED_ERRORS = 100;

    private ValidatorFactory factory;
    private Validator validator;

    @PostConstruct
    void createValidator() {
        factory = Validation.byDefaultProvider()
                .configure()
                .traversableResolver(new TraverseAllResolver())
                .buildValidatorFactory();
        validator = factory.getValidator();
    }

    @PreDestroy
    void closeFactory() {
        factory.close();
    }

    /** Throws a {@link Refusal} that lists the invalid fields of {@code request}, if there are any. */
    public void validateRequest(Object request) {
        List<FieldError> errors = validator.validate(request).stream()
                .map(violation -> new FieldError(
                        violation.getPropertyPath().toString().replace(".<list element>", ""), violation.getMessage()))
                .sorted(Comparator.comparing(FieldError::field))
                .limit(MAX_REPORTED_ERRORS)
                .toList();
        if (!errors.isEmpty()) {
            throw Refusal.ofInvalidFields(errors);
        }
    }

    /** Traverses every property. The default resolver would ask JPA whether each one is lazily loaded. */
    private static final class TraverseAllResolver implements TraversableResolver {
        @Override
        public boolean isReachable(Object bean, Path.Node property, Class<?> root, Path path, ElementType type) {
            return true;
        }

        @Override
        public boolean isCascadable(Object bean, Path.Node property, Class<?> root, Path path, ElementType type) {
            return true;
        }
    }
}
