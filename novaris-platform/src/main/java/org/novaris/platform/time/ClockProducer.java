package org.novaris.platform.time;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Produces the application's {@link Clock}, in the time zone {@code novaris.time.zone}. */
@Dependent
class ClockProducer {
    @Produces
    Clock produceClock(@ConfigProperty(name = "novaris.time.zone") Optional<String> zone) {
        return Clock.system(zone.map(ZoneId::of).orElseGet(ZoneId::systemDefault));
    }
}
