package org.novaris.platform.store;

import jakarta.persistence.Table;
import java.util.List;
import javax.sql.DataSource;
import org.hibernate.SessionFactory;
import org.hibernate.bytecode.internal.none.BytecodeProviderImpl;
import org.hibernate.bytecode.spi.BytecodeProvider;
import org.hibernate.cfg.AvailableSettings;
import org.hibernate.cfg.Configuration;

/** Maps the modules' entities onto the database. */
final class Schema {
    private Schema() {}

    static SessionFactory createSessionFactory(DataSource dataSource, List<Tables> modules) {
        var configuration = new Configuration()
                .setProperty(AvailableSettings.STATEMENT_BATCH_SIZE, 500)
                .setProperty(AvailableSettings.JAKARTA_VALIDATION_MODE, "none")
                .setProperty(AvailableSettings.IN_CLAUSE_PARAMETER_PADDING, true)
                .setProperty(AvailableSettings.XML_MAPPING_ENABLED, false)
                .setProperty(
                        AvailableSettings.JTA_PLATFORM,
                        "org.hibernate.engine.transaction.jta.platform.internal.NoJtaPlatform")
                .setProperty(AvailableSettings.LOG_JDBC_WARNINGS, false);
        configuration.getProperties().put(AvailableSettings.JAKARTA_NON_JTA_DATASOURCE, dataSource);
        // No entity has a lazy association, so the package omits Byte Buddy (9 MB), which only generates their proxies.
        configuration
                .getStandardServiceRegistryBuilder()
                .addService(BytecodeProvider.class, new BytecodeProviderImpl());
        modules.forEach(module -> module.entities().forEach(configuration::addAnnotatedClass));
        return configuration.buildSessionFactory();
    }

    static String getTableName(Class<?> entity) {
        return entity.getAnnotation(Table.class).name();
    }
}
