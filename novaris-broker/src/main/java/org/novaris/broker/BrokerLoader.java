package org.novaris.broker;

import jakarta.jms.InvalidSelectorException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.selector.SelectorParser;
import org.apache.xbean.spring.context.ResourceXmlApplicationContext;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.xml.XmlBeanDefinitionReader;
import org.springframework.context.support.PropertySourcesPlaceholderConfigurer;
import org.springframework.core.env.MutablePropertySources;
import org.springframework.core.env.PropertySource;
import org.springframework.core.io.FileSystemResource;

/** Creates a broker from an ActiveMQ XML file, resolving each {@code ${name}} as a variable of {@code server.xml}. */
public final class BrokerLoader {
    private static final Pattern DESTINATION_NAME_PATTERN = Pattern.compile("(?!DLQ\\.)[^*>,?:\\s]+");
    private static final String SECRETS_BEAN = "novarisSecrets";

    private BrokerLoader() {}

    /** Loads {@code file}. That also starts the broker unless the file sets {@code start="false"}. */
    public static BrokerService loadBroker(Path file, Function<String, Optional<String>> variables) {
        var context =
                new ResourceXmlApplicationContext(new FileSystemResource(file), List.of(), null, List.of(), false) {
                    @Override
                    protected void initBeanDefinitionReader(XmlBeanDefinitionReader reader) {
                        reader.setValidating(false);
                    }
                };
        Map<String, String> secrets = new ConcurrentHashMap<>();
        context.addBeanFactoryPostProcessor(beans -> beans.registerSingleton(SECRETS_BEAN, secrets));
        context.addBeanFactoryPostProcessor(createPlaceholderConfigurer(variables, secrets));
        context.refresh();
        return context.getBean(BrokerService.class);
    }

    private static PropertySourcesPlaceholderConfigurer createPlaceholderConfigurer(
            Function<String, Optional<String>> variables, Map<String, String> secrets) {
        var sources = new MutablePropertySources();
        sources.addFirst(new PropertySource<>("server.xml") {
            @Override
            public @Nullable Object getProperty(String name) {
                String value = variables.apply(name).orElse(null);
                if (value == null || !name.endsWith(".password")) {
                    return value == null ? null : validateVariable(name, value);
                }
                // Spring evaluates ${...} and #{...} in a placeholder's value, but not in an expression's result.
                secrets.put(name, value);
                return "#{" + SECRETS_BEAN + "['" + name + "']}";
            }
        });
        var placeholders = new PropertySourcesPlaceholderConfigurer();
        placeholders.setPropertySources(sources);
        return placeholders;
    }

    /**
     * Returns {@code value} if it is valid for {@code variable}. ActiveMQ would reject a selector without naming the
     * variable, and would silently parse a destination name as a wildcard or a composite.
     */
    public static String validateVariable(String variable, String value) {
        if (variable.startsWith("novaris.selector.")) {
            try {
                SelectorParser.parse(value);
            } catch (InvalidSelectorException _) {
                throw new IllegalArgumentException("The variable " + variable + " is not a valid selector: " + value);
            }
        }
        if (variable.matches("novaris\\.(queue|topic)\\..*")
                && !DESTINATION_NAME_PATTERN.matcher(value).matches()) {
            throw new IllegalArgumentException(
                    "The variable " + variable + " is not a single destination name: " + value);
        }
        return value;
    }
}
