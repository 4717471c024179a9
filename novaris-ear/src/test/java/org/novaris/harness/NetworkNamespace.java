package org.novaris.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An isolated network namespace with loopback and one multicast-capable interface at {@link #ADDRESS}. */
public final class NetworkNamespace implements AutoCloseable {
    public static final String ADDRESS = "192.0.2.1";

    private static final String UNSHARE = "unshare --map-root-user --net ";

    private final Command holder =
            startShell("exec " + UNSHARE + "sh -ec '" + """
            ip link set lo up
            ip link add here type veth peer name there
            ip address add %s/24 dev here
            ip link set here up
            ip link set there up
            ip route add 224.0.0.0/4 dev here
            echo isolated
            exec sleep infinity'
            """.formatted(ADDRESS)).awaitOutput("isolated");

    public static boolean isAvailable() {
        return startShell(UNSHARE + "ip link add here type veth peer name there")
                        .awaitExitCode()
                == 0;
    }

    /** Returns the command prefix that runs a command in this namespace. */
    public String[] getEnterCommand() {
        return new String[] {"nsenter", "--user", "--net", "--preserve-credentials", "--target", "" + holder.getPid()};
    }

    public Command runCommand(List<String> command) {
        var commandLine = new ArrayList<>(List.of(getEnterCommand()));
        commandLine.addAll(command);
        return new Command(commandLine, Map.of(), "");
    }

    @Override
    public void close() {
        holder.kill();
    }

    private static Command startShell(String script) {
        return new Command(List.of("sh", "-c", script), Map.of(), "");
    }
}
