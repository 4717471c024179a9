import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes one fixture archive with the package of commit 4c3b43f. Arguments: the package's directory, the archive to
 * write, an HTTP port (the next two ports are used too), and optionally the JDBC URL of an empty PostgreSQL database.
 */
class GenerateFixture {
    static void main(String[] arguments) throws Exception {
        String postgresUrl = arguments.length > 3 ? arguments[3] : "";
        int httpPort = Integer.parseInt(arguments[2]);
        Path workDirectory = Files.createTempDirectory("novaris-fixture-");
        try (var server = new ReleasedServer(Path.of(arguments[0]), workDirectory, httpPort, postgresUrl);
                var smtp = new SmtpStub(httpPort + 2)) {
            var api = new RecordingClient(httpPort);
            var wrongStates = new WrongStates(api);
            var messages = new MessagingStates(api, server);

            // Without a mail server, all mail of the first run is held.
            server.addAccounts();
            server.start();
            new OrdinaryStates(api).storeAll();
            wrongStates.storeAll();
            messages.waitUntilIdle();
            server.stop();

            try (var connection = server.openDatabase()) {
                wrongStates.duplicatePayment(connection);
            }

            server.startWithMailServer(smtp.getPort());
            messages.storeAll();
            String policyCursor = api.get("/api/policies?limit=1").required("next").asText();
            wrongStates.importUnreadablePolicy();
            api.recordResponses(policyCursor);
            server.stop();

            api.writeRecording(workDirectory.resolve("recording.json"));
            server.writeArchive(Path.of(arguments[1]));
        }
        System.out.println("Wrote " + arguments[1] + ". The logs are in " + workDirectory + ".");
    }
}
