package org.novaris.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Measures each step on all books alternately, so that machine load affects them equally, and prints the results. */
final class ResultTable {
    private static final Path FILE = Path.of("target", "benchmark.md");
    private static final int MAX_ROUNDS = 15;

    /** The permitted ratio of a step's duration on the largest and the smallest book, and its measurement time. */
    enum Bound {
        /** Work of a fixed size, such as a look-up or a page. */
        TWICE(0.6),
        /** Work on the whole book: twelve times for ten times the claims. */
        LINEAR(2),
        /** A fixed load at 80% of the rate. */
        RATE(9);

        private final double seconds;

        Bound(double seconds) {
            this.seconds = seconds;
        }
    }

    /** A measured operation. It throws if a response is incorrect. */
    interface Step {
        void execute(BenchmarkTarget target) throws Exception;
    }

    /** A step that times only a part of itself, and returns the seconds. */
    interface Trial {
        double measureSeconds(BenchmarkTarget target) throws Exception;
    }

    private final List<BenchmarkTarget> targets;
    private final Pattern stepFilter;
    private final List<String> lines = new ArrayList<>();
    private final List<Throwable> failures = new ArrayList<>();

    ResultTable(List<BenchmarkTarget> targets, Pattern stepFilter) {
        this.targets = targets;
        this.stepFilter = stepFilter;
        String sizes = targets.stream()
                .map(target -> String.format(Locale.ROOT, "%,d claims", target.book.claimCount()))
                .collect(joining(" | "));
        printLine("| step | entry point | " + sizes + " | ratio | bound | holds |");
        printLine("|---|---|" + "--:|".repeat(targets.size() + 2) + "---|");
    }

    static double measureSeconds(BenchmarkTarget target, Step step) throws Exception {
        long start = System.nanoTime();
        step.execute(target);
        return (System.nanoTime() - start) / 1e9;
    }

    void measureStep(String name, String entryPoint, Step step) {
        measureStep(name, entryPoint, Bound.TWICE, step);
    }

    void measureStep(String name, String entryPoint, Bound bound, Step step) {
        measureTrial(name, entryPoint, bound, target -> measureSeconds(target, step));
    }

    /** Records a failure in the step's row and continues with the other steps. */
    void measureTrial(String name, String entryPoint, Bound bound, Trial trial) {
        if (!stepFilter.matcher(name + " | " + entryPoint).find()) {
            return;
        }
        try {
            List<double[]> warmUp = runRounds(trial, bound.seconds * 0.7);
            boolean tooSlowToRepeat = bound != Bound.RATE && warmUp.get(0)[targets.size() - 1] > 5;
            List<double[]> rounds = tooSlowToRepeat ? warmUp : runRounds(trial, bound.seconds);
            addRow(
                    name,
                    entryPoint,
                    bound,
                    IntStream.range(0, targets.size())
                            .mapToDouble(i -> calculateMedian(
                                    rounds.stream().map(round -> round[i]).toList()))
                            .toArray());
        } catch (Exception | AssertionError failure) {
            String cause = failure.toString().replaceAll("[\\s|]+", " ");
            failures.add(new AssertionError(name + ", " + entryPoint, failure));
            printLine("| %s | %s |%s WRONG: %.300s |"
                    .formatted(name, entryPoint, " |".repeat(targets.size() + 2), cause));
        }
    }

    /** Adds a row with one duration in {@code seconds} per book. */
    void addRow(String name, String entryPoint, Bound bound, double... seconds) {
        int last = targets.size() - 1;
        double ratio = seconds[last] / seconds[0];
        double maxRatio = switch (bound) {
            case TWICE -> 2;
            case LINEAR ->
                1.2 * targets.get(last).book.claimCount() / targets.get(0).book.claimCount();
            case RATE -> 1 / 0.8;
        };
        String times = IntStream.rangeClosed(0, last)
                .mapToObj(i -> formatDuration(seconds[i]))
                .collect(joining(" | "));
        printLine(String.format(
                Locale.ROOT,
                "| %s | %s | %s | %.2f | %.2f | %s |",
                name,
                entryPoint,
                times,
                ratio,
                maxRatio,
                ratio <= maxRatio ? "yes" : "**no**"));
    }

    List<Throwable> getFailures() {
        return failures;
    }

    static double calculateMedian(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }

    private List<double[]> runRounds(Trial trial, double seconds) throws Exception {
        List<double[]> rounds = new ArrayList<>();
        long start = System.nanoTime();
        do {
            double[] round = new double[targets.size()];
            for (int i = 0; i < round.length; i++) {
                // The write invalidates cached query results, as the traffic on a production server would.
                BenchmarkTarget target = targets.get(i);
                target.postJson("/claims/" + target.pickClaim().getNumber() + "/notes", "{\"text\": \"Seen\"}")
                        .expectStatus(201);
                round[i] = trial.measureSeconds(target);
            }
            rounds.add(round);
        } while (rounds.size() < MAX_ROUNDS && System.nanoTime() - start < seconds * 1e9);
        return rounds;
    }

    private static String formatDuration(double seconds) {
        return seconds < 1
                ? String.format(Locale.ROOT, "%.1f ms", seconds * 1000)
                : String.format(Locale.ROOT, "%.2f s", seconds);
    }

    private void printLine(String line) {
        System.out.println(line);
        lines.add(line);
        try {
            Files.write(FILE, lines);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
