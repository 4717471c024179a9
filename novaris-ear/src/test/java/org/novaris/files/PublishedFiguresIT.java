package org.novaris.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.novaris.files.ImportFixture.joinFields;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.novaris.api.Json;
import org.novaris.harness.AnyDatabase;
import org.novaris.harness.Server;
import tools.jackson.databind.JsonNode;

/** Imports public data sets through the command line. They share one server, so each uses a different currency. */
@EnabledIf(value = "hasData", disabledReason = "../shared/data is absent")
@AnyDatabase
class PublishedFiguresIT {
    private static final Path DATA = Path.of("../../shared/data").toAbsolutePath();
    private static Server server;

    static boolean hasData() {
        return Files.isDirectory(DATA);
    }

    @BeforeAll
    static void startServer() {
        server = new Server().start();
    }

    @AfterAll
    static void stopServer() {
        server.close();
    }

    @Test
    void reproducesWisconsinLossRatios() {
        importBook("lgpif", "USD", "claims", "transactions");

        assertThat(runReport("USD", "loss-ratio")
                        .map(row -> joinFields(row, "year", "policies", "premium", "claims", "paid", "lossRatio")))
                .containsExactly(
                        "2006 1154 17137783.00 1098 20459144.81 119.4",
                        "2007 1138 16784518.00 1330 17252427.05 102.8",
                        "2008 1125 17010475.00 1097 12113127.66 71.2",
                        "2009 1112 16596720.00 1356 11052576.91 66.6",
                        "2010 1110 15905316.00 1377 36659308.92 230.5");
    }

    @Test
    void reproducesPublishedTriangle() throws IOException {
        importBook("prism", "CAD", "claims", "transactions");
        List<Double> published = Files.readAllLines(DATA.resolve("prism/published-triangle.csv")).stream()
                .skip(1)
                .flatMap(line -> Pattern.compile(",").splitAsStream(line).skip(1))
                .map(Double::valueOf)
                .toList();

        assertThat(runReport("CAD", "triangle", "--as-of", "2017-12-31")
                        .flatMap(row -> row.get("values").valueStream()))
                .hasSize(55)
                .zipSatisfy(
                        published,
                        (actual, expected) ->
                                assertThat(actual.asDouble()).isCloseTo(expected, withinPercentage(0.00005)));
    }

    @Test
    void assessesTheFloodClaims() {
        importBook("nfip", "AUD", "claims");

        assertThat(runReport("AUD", "summary").map(row -> joinFields(row, "claims", "payable")))
                .containsExactly("25512 1369701868.00");
    }

    @Test
    void importsAirportClaimsEquallyFromCsvAndXls() {
        String[] mapping = {
            "--column=reference=Claim Number", "--column=lossDate=Incident Date", "--column=amount=Close Amount",
            "--column=description=Item Category", "--value=policyNumber=TSA", "--value=coverage=BAGGAGE"
        };

        assertThat(joinFields(importFile("claims", "tsa/claims-2014.csv", mapping), "rows", "created", "totalAmount"))
                .isEqualTo("8855 8855 538739.51");
        assertThat(joinFields(importFile("claims", "tsa/claims-2014.xls", mapping), "rows", "unchanged", "totalAmount"))
                .isEqualTo("8855 8855 538739.51");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "comma_in_quotes",
                "empty",
                "empty_crlf",
                "escaped_quotes",
                "json",
                "newlines",
                "newlines_crlf",
                "quotes_and_newlines",
                "simple",
                "simple_crlf",
                "utf8"
            })
    void parsesTheCsvSpectrum(String name) throws IOException {
        JsonNode published =
                Json.readValue(Files.readString(DATA.resolve("csv-spectrum/json/" + name + ".json")), JsonNode.class);

        JsonNode preview = importFile("claims", "csv-spectrum/csvs/" + name + ".csv", "--preview");

        assertThat(preview.get("headers"))
                .map(JsonNode::asString)
                .isEqualTo(
                        published.get(0).propertyStream().map(Map.Entry::getKey).toList());
        assertThat(preview.get("rows"))
                .map(row -> row.valueStream().toList())
                .isEqualTo(published
                        .valueStream()
                        .map(row -> row.valueStream().toList())
                        .toList());
    }

    /** Imports each file twice, and expects the second run to create nothing. */
    private static void importBook(String name, String currency, String... moreKinds) {
        for (String kind :
                Stream.concat(Stream.of("policies"), Arrays.stream(moreKinds)).toList()) {
            String[] options = kind.equals("policies") ? new String[] {"--value=currency=" + currency} : new String[0];
            String file = name + "/" + kind + ".csv";
            int created = importFile(kind, file, options).get("created").asInt();
            assertThat(joinFields(importFile(kind, file, options), "created", "unchanged"))
                    .isEqualTo("0 " + created);
        }
    }

    private static JsonNode importFile(String kind, String file, String... options) {
        return runCommand(Stream.concat(
                Stream.of("import", kind, DATA.resolve(file).toString(), "--json"), Arrays.stream(options)));
    }

    private static Stream<JsonNode> runReport(String currency, String... arguments) {
        return runCommand(Stream.concat(Stream.of("report", "--format=json"), Arrays.stream(arguments)))
                .get("items")
                .valueStream()
                .filter(row -> row.get("currency").asString().equals(currency));
    }

    /** Returns the JSON result, which follows the progress lines in the output. */
    private static JsonNode runCommand(Stream<String> arguments) {
        String output = server.runCommand(arguments.toArray(String[]::new)).expectSuccess();
        return Json.readValue(output.substring(output.indexOf('{')), JsonNode.class);
    }
}
