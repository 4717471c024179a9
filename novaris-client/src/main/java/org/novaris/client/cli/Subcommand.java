package org.novaris.client.cli;

import java.io.IOException;
import java.io.PrintWriter;
import org.novaris.client.NovarisClient;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The base class of the subcommands, which provides the client and standard output. */
abstract class Subcommand {
    @Spec
    CommandSpec spec;

    NovarisClient createClient() throws IOException {
        return ((NovarisCommand) spec.root().userObject()).createClient();
    }

    PrintWriter getOutput() {
        return spec.commandLine().getOut();
    }

    Terminal getTerminal() {
        return new Terminal(getOutput());
    }
}
