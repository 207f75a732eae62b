package dev.mazeway.fuzz;

import com.code_intelligence.jazzer.api.BugDetectors;
import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import dev.mazeway.MazewayApplication;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Any JSON that is posted to one endpoint gets an answer or a refusal that blames the request, as valid JSON. */
public final class EndpointTarget {
    private static final String PATH = System.getProperty("argument");
    private static final Set<Integer> STATUSES = Set.of(200, 400, 404, 413, 422);
    private static final Pattern QUOTED = Pattern.compile("[:,\\[]\"([^\"]*)\"(?!:)");

    private static ConfigurableApplicationContext service;
    private static JsonNode document;

    private EndpointTarget() {}

    public static void fuzzerInitialize() throws IOException {
        // Jazzer would report the connection to the service as a finding.
        BugDetectors.allowNetworkConnections(
                (host, port) -> Set.of("127.0.0.1", "localhost").contains(host));
        service = SpringApplication.run(
                MazewayApplication.class,
                "--server.port=0",
                "--logging.level.root=error",
                "--mazeway.limits.timeout=100ms",
                "--mazeway.limits.cells=4096");
        try (InputStream in = open("/v3/api-docs").getInputStream()) {
            document = JsonMapper.shared().readTree(in);
        }
    }

    public static void fuzzerTearDown() {
        service.close();
    }

    /** Edits one of the endpoint's examples, and sometimes overwrites a few of its bytes too. */
    public static void fuzzerTestOneInput(FuzzedDataProvider choices) throws IOException {
        JsonNode body = document.get("paths").get(PATH).at("/post/requestBody/content/application~1json");
        JsonNode request =
                choices.pickValue(body.get("examples").values()).get("value").deepCopy();
        List<String> texts = Stream.concat(
                        Stream.of("#", ".", "S", "G", "North", "East", "Wait"),
                        QUOTED.matcher(request.toString()).results().map(text -> text.group(1)))
                .toList();
        RequestEditor editor = new RequestEditor(document, texts, choices);
        for (int left = choices.consumeInt(0, 8); left > 0; left--) {
            editor.edit(request, body.get("schema"));
        }
        byte[] json = JsonMapper.shared().writeValueAsBytes(request);
        while (choices.consumeInt(0, 9) == 9) {
            json[choices.consumeInt(0, json.length - 1)] = choices.consumeByte();
        }
        post(json);
    }

    private static void post(byte[] json) throws IOException {
        HttpURLConnection http = open(PATH);
        http.setDoOutput(true);
        http.setRequestProperty("Content-Type", "application/json");
        http.setRequestProperty("Accept", "application/json");
        http.getOutputStream().write(json);
        int status = http.getResponseCode();
        try (InputStream in = status == 200 ? http.getInputStream() : http.getErrorStream()) {
            String reply = JsonMapper.shared().readTree(in.readAllBytes()).toString();
            if (!STATUSES.contains(status)) {
                throw new AssertionError(status + " " + reply + " for " + new String(json, StandardCharsets.UTF_8));
            }
        }
    }

    private static HttpURLConnection open(String path) throws IOException {
        String port = service.getEnvironment().getProperty("local.server.port");
        return (HttpURLConnection)
                URI.create("http://127.0.0.1:" + port + path).toURL().openConnection();
    }
}
