package org.novaris.launcher;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.util.ServiceSupport;
import org.novaris.broker.BrokerLoader;
import org.springframework.core.NestedExceptionUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Runs a standalone broker, with the variables and accounts of the local data directory. */
@Command(name = "broker", description = "Runs a standalone broker in the foreground.")
final class BrokerCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "FILE",
            description = "An ActiveMQ XML file, such as one in the installation's broker directory.")
    Path file;

    @Override
    public Integer call() throws Exception {
        if (!Files.isRegularFile(file)) {
            throw new CommandException("There is no file " + file + ".");
        }
        var settings = new Settings(System.getenv());
        DataDirectory.openDirectory(settings.getDataDirectory());
        Preflight.checkBroker(settings);
        BrokerService broker = startBroker(settings);
        System.out.println("The broker " + broker.getBrokerName() + " is ready.");
        broker.waitUntilStopped();
        // A signal sets its own exit code, so reaching this line means that the broker failed, e.g. lost its lock.
        return 1;
    }

    private BrokerService startBroker(Settings settings) {
        try {
            BrokerService broker = BrokerLoader.loadBroker(file, settings::findValue);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> ServiceSupport.dispose(broker)));
            broker.start();
            return broker;
        } catch (Exception e) {
            throw new CommandException("The broker did not start: "
                    + NestedExceptionUtils.getMostSpecificCause(e).getMessage());
        }
    }
}
