package org.novaris.web.rest;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.core.UriInfo;
import jakarta.ws.rs.ext.Provider;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.novaris.api.Refusal;

/**
 * Rejects a query parameter that the resource method does not declare, so that a mistyped {@code dryRun} changes
 * nothing and a mistyped filter does not list everything. A method with a {@link UriInfo} parameter validates its own
 * query.
 */
@Provider
public class QueryParameterValidator implements DynamicFeature {
    @Override
    public void configure(ResourceInfo resource, FeatureContext context) {
        Method method = resource.getResourceMethod();
        if (!List.of(method.getParameterTypes()).contains(UriInfo.class)) {
            context.register(createFilter(getDeclaredNames(method)), ContainerRequestFilter.class);
        }
    }

    private static List<String> getDeclaredNames(Method method) {
        return Stream.of(method.getParameters())
                .<AnnotatedElement>flatMap(parameter -> parameter.isAnnotationPresent(BeanParam.class)
                        ? Stream.of(parameter.getType().getDeclaredFields())
                        : Stream.of(parameter))
                .flatMap(element -> Stream.ofNullable(element.getAnnotation(QueryParam.class)))
                .map(QueryParam::value)
                .toList();
    }

    private static ContainerRequestFilter createFilter(List<String> declaredNames) {
        return request -> request.getUriInfo().getQueryParameters().forEach((name, values) -> {
            if (!declaredNames.contains(name)) {
                throw Refusal.ofInvalidField(
                        name,
                        "is not a query parameter here"
                                + (declaredNames.isEmpty() ? "" : "; there are " + String.join(", ", declaredNames)));
            }
            if (values.size() > 1 || (name.equals("dryRun") && values.get(0).isBlank())) {
                throw Refusal.ofInvalidField(name, "must have one value");
            }
        });
    }
}
