package org.novaris.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.novaris.harness.AnyDatabase;

/** Enforces the module order. It is in this module because it needs the compiled classes of all others. */
@AnyDatabase
class ModulesIT {
    private static final List<String> SERVER_MODULES = List.of(
            "api", "common", "platform", "policy", "claims", "intake", "notification", "imports", "reports", "web");

    static JavaClasses productClasses;

    @BeforeAll
    static void importAllModules() throws IOException {
        try (var directories = Files.list(Path.of(".."))) {
            productClasses = new ClassFileImporter()
                    .importPaths(directories
                            .map(directory -> directory.resolve("target/classes"))
                            .filter(Files::isDirectory)
                            .toList());
        }
    }

    @Test
    void enforcesModuleOrder() {
        var modules = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String name : SERVER_MODULES) {
            modules = modules.layer(name).definedBy("org.novaris." + name + "..");
        }
        for (String name : List.of("client", "broker", "launcher")) {
            modules = modules.layer(name).definedBy("org.novaris." + name + "..");
        }
        for (int index = SERVER_MODULES.indexOf("platform"); index < SERVER_MODULES.size(); index++) {
            modules = modules.whereLayer(SERVER_MODULES.get(index))
                    .mayOnlyAccessLayers(SERVER_MODULES.subList(0, index).toArray(String[]::new));
        }
        modules.whereLayer("api")
                .mayNotAccessAnyLayer()
                .whereLayer("common")
                .mayNotAccessAnyLayer()
                .whereLayer("client")
                .mayOnlyAccessLayers("api")
                .whereLayer("broker")
                .mayOnlyAccessLayers("common")
                .whereLayer("launcher")
                .mayOnlyAccessLayers("common", "broker", "platform")
                .ensureAllClassesAreContainedInArchitectureIgnoring("gg.jte.generated..")
                .check(productClasses);
    }

    @Test
    void forbidsPackageCycles() {
        slices().matching("org.novaris.(**)").should().beFreeOfCycles().check(productClasses);
    }

    /** Liberty's pool loses the body of about one asynchronous response in 100,000, too few for a load test to detect. */
    @Test
    void forbidsWritingResponsesOnLibertyPool() {
        noClasses()
                .that()
                .resideInAPackage("org.novaris.web.rest..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(FallbackExecutor|ManagedExecutorService)")
                .check(productClasses);
    }

    @Test
    void forbidsActiveMqClassesInApplication() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.novaris.broker..", "org.novaris.launcher..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.activemq..")
                .check(productClasses);
    }
}
