package org.novaris.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** See docs/benchmark.md. The class name does not match Failsafe's default includes, so CI does not run it. */
class Benchmark {
    private static final int FLEET_CLAIMS = 5000;

    @Test
    void measuresEveryFeatureOnEveryBook() throws Exception {
        List<Integer> sizes = Stream.of(getOption("sizes", "100000,1000000").split(","))
                .map(Integer::valueOf)
                .sorted()
                .toList();
        assertThat(sizes).allMatch(size -> size > 0 && size % 1000 == 0, "whole thousands");
        int fleetClaims = Math.min(FLEET_CLAIMS, sizes.get(0) / 20);
        var loader = new BookLoader(getOption("keep", ""), sizes.get(0) / 10);
        List<BenchmarkTarget> servers = new ArrayList<>();
        try {
            for (int size : sizes) {
                servers.add(loader.startServer(
                        new GeneratedBook(size, fleetClaims, Long.parseLong(getOption("seed", "1")))));
            }
            var table = new ResultTable(servers, Pattern.compile(getOption("only", "")));
            loader.loadBooks(servers, table);
            new LookupSteps(table).measureAll();
            new ListSteps(table).measureAll();
            new ReportSteps(table).measureAll();
            new ChangeSteps(table).measureAll();
            new LoadSteps(table, fleetClaims).measureAll();
            assertThat(table.getFailures()).isEmpty();
        } finally {
            servers.forEach(instance -> instance.server.stop().close());
        }
    }

    private static String getOption(String name, String defaultValue) {
        return System.getProperty("novaris.benchmark." + name, defaultValue);
    }
}
