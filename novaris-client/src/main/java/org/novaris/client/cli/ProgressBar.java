package org.novaris.client.cli;

import java.io.PrintWriter;
import java.util.Locale;
import org.novaris.api.importing.ImportResult;

/** Prints an import's progress. It redraws one line in a terminal, and otherwise prints a line every 10 percent. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;

    private final PrintWriter out;
    private final boolean terminal;
    private int lastPrintedDecile = -1;
    private int drawnLength;

    @SuppressWarnings("SystemConsoleNull") // On Java 25, System.console() is null without a terminal.
    ProgressBar(PrintWriter out) {
        this.out = out;
        this.terminal = System.console() != null;
    }

    void printProgress(ImportResult state) {
        int percent = (int) (100L * state.rowsDone() / Math.max(1, state.rows()));
        int filledWidth = percent * WIDTH / 100;
        String line = String.format(
                Locale.ROOT,
                "[%s%s] %3d%%  %,d of %,d rows",
                "#".repeat(filledWidth),
                ".".repeat(WIDTH - filledWidth),
                percent,
                state.rowsDone(),
                state.rows());
        if (terminal) {
            out.print("\r" + line);
            drawnLength = Math.max(drawnLength, line.length());
        } else if (percent / 10 > lastPrintedDecile) {
            out.println(line);
            lastPrintedDecile = percent / 10;
        }
        out.flush();
    }

    @Override
    public void close() {
        if (drawnLength > 0) {
            out.print("\r" + " ".repeat(drawnLength) + "\r");
            out.flush();
        }
    }
}
