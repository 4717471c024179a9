package org.novaris.web.console.page;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.resolve.DirectoryCodeResolver;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Creates the console's template engine, which uses precompiled templates except in dev mode. */
final class TemplateEngines {
    /** The directory of the novaris-web module. Only the Maven profile {@code dev} sets this system property. */
    private static final String MODULE_DIRECTORY_PROPERTY = "novaris.dev.web.directory";

    private TemplateEngines() {}

    static TemplateEngine createEngine() {
        String moduleDirectory = System.getProperty(MODULE_DIRECTORY_PROPERTY);
        return moduleDirectory == null
                ? TemplateEngine.createPrecompiled(ContentType.Html)
                : createReloadingEngine(Path.of(moduleDirectory));
    }

    /** Recompiles a template when its source changes. This needs jte's compiler, which the package omits. */
    private static TemplateEngine createReloadingEngine(Path moduleDirectory) {
        Path buildDirectory = moduleDirectory.resolve("target");
        var engine = TemplateEngine.create(
                new DirectoryCodeResolver(moduleDirectory.resolve("src/main/jte")),
                buildDirectory.resolve("jte-classes"),
                ContentType.Html,
                TemplateEngines.class.getClassLoader());
        engine.setTrimControlStructures(true);
        try {
            engine.setClassPath(List.of(
                    buildDirectory.resolve("classes").toString(),
                    Files.readString(buildDirectory.resolve("dev-classpath.txt"))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return engine;
    }
}
