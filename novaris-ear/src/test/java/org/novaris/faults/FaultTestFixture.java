package org.novaris.faults;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.novaris.harness.ApiClient;
import org.novaris.harness.Server;
import org.novaris.harness.User;
import tools.jackson.databind.JsonNode;

/** A server for fault injection, with a scriptable SMTP server. */
record FaultTestFixture(Server server, ScriptedSmtp smtp) implements AutoCloseable {

    private static FaultTestFixture sharedInstance;

    FaultTestFixture() {
        this(new Server(), new ScriptedSmtp());
        server.setVariable("NOVARIS_SMTP_PORT", smtp.getTcpServer().getPort())
                .setVariable("NOVARIS_SMTP_TIMEOUT_SECONDS", FaultSuiteSize.selectSize(4, 20))
                .setVariable("NOVARIS_RETRY_FIRST_MS", FaultSuiteSize.selectSize(100, 500));
    }

    /** Tests must leave the shared fixture running, with no paused subscriber and no waiting dead letter. */
    static synchronized FaultTestFixture getShared() {
        if (sharedInstance == null) {
            sharedInstance = new FaultTestFixture();
            sharedInstance.server.launch();
        }
        sharedInstance.server.awaitReady();
        return sharedInstance;
    }

    ApiClient createAdminClient() {
        return server.createClient(User.ADMIN);
    }

    /** Returns the items of all pages of the list at {@code path}. */
    List<JsonNode> listAll(String path) {
        String first = path + (path.contains("?") ? "&" : "?") + "limit=1000";
        var page = createAdminClient().get(first);
        List<JsonNode> items = new ArrayList<>(page.getItems());
        while (page.getJson().hasNonNull("next")) {
            page = createAdminClient().get(first + "&after=" + page.getTextAt("/next"));
            items.addAll(page.getItems());
        }
        return items;
    }

    /** Returns {@code field} of each group of waiting dead letters. */
    List<String> listDeadLetterGroupField(String field) {
        return createAdminClient().get("/api/ops/dead-letters/groups").getItems().stream()
                .map(group -> group.path(field).asString())
                .toList();
    }

    /** Returns {@code field} of each item of the list at {@code path}. */
    List<String> listField(String path, String field) {
        return listAll(path).stream().map(item -> item.path(field).asString()).toList();
    }

    void pauseSubscribers(String... subscribers) {
        Stream.of(subscribers)
                .forEach(name -> createAdminClient()
                        .post("/api/ops/subscribers/" + name + "/pause", "")
                        .expectStatus(204));
    }

    void resumeSubscribers(String... subscribers) {
        Stream.of(subscribers)
                .forEach(name -> createAdminClient()
                        .post("/api/ops/subscribers/" + name + "/resume", "")
                        .expectStatus(204));
    }

    @Override
    public void close() throws IOException {
        server.close();
        smtp.getTcpServer().close();
    }
}
