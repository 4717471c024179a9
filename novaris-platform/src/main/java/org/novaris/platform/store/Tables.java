package org.novaris.platform.store;

import java.util.List;

/** The resource names of a module's SQL migrations, and its entities. Each module produces one as a CDI bean. */
public record Tables(List<String> migrations, List<Class<?>> entities) {}
