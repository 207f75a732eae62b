package dev.mazeway.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A service with tight limits and one more origin. */
@Contract({
    "--mazeway.limits.body-size=64KB",
    "--mazeway.limits.body-time=1s",
    "--server.tomcat.keep-alive-timeout=60s",
    "--mazeway.limits.cells=40000",
    "--mazeway.limits.side=250",
    "--mazeway.limits.points=3",
    "--mazeway.limits.timeout=20s",
    "--mazeway.limits.search-memory=64KB",
    "--mazeway.limits.trace-cells=5",
    "--mazeway.cors.origins=https://game.example"
})
class SettingsContractTest {
    private static final int BODY_SIZE = 64 * 1024;

    @Test
    void bodySize(Api api) {
        api.post(Api.SEARCH, Api.JSON, padded(BODY_SIZE)).has("cost: 1");
        tooLarge(api.post(Api.SEARCH, Api.JSON, padded(BODY_SIZE + 1)), "body-size");
        tooLarge(api.searchFile("", "SG" + "\n".repeat(BODY_SIZE)), "body-size");
    }

    @Test
    void bodySizeWithoutAContentLength(Api api) {
        var chunks = BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(padded(BODY_SIZE + 1)));
        tooLarge(api.withHeader("Content-Type", Api.JSON).send("POST", Api.SEARCH, chunks), "body-size");
    }

    @Test
    void bodyTime(Api api) throws Exception {
        try (Socket socket = new Socket(api.address().getHost(), api.address().getPort())) {
            socket.setSoTimeout(20_000);
            OutputStream out = socket.getOutputStream();
            out.write("POST /api/search HTTP/1.0\r\nContent-Type: text/plain\r\nContent-Length: 3\r\n\r\nS"
                    .getBytes(UTF_8));
            // The rest of the body never comes.
            String reply = new String(socket.getInputStream().readAllBytes(), UTF_8);
            assertThat(reply).startsWith("HTTP/1.1 413").contains("too_large", "mazeway.limits.body-time");
        }
    }

    @ParameterizedTest
    @CsvSource({"text/plain, 1000000, 413", "audio/ogg, 1000, 415"})
    void aSlowSenderIsCutOffAfterItsBodyWasRefused(String type, int length, int status, Api api) throws Exception {
        try (Socket socket = api.open(
                "POST /api/search HTTP/1.1", "Host: localhost", "Content-Type: " + type, "Content-Length: " + length)) {
            socket.getOutputStream().write(' ');
            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 " + status);
            assertThatIOException().isThrownBy(() -> {
                for (int sent = 0; sent < 200; sent++) {
                    socket.getOutputStream().write(' ');
                    Thread.sleep(100);
                }
            });
        }
    }

    @Test
    void side(Api api) {
        api.searchFile("start=0,0&goal=1,0", field(250, 1)).ok();
        tooLarge(api.searchFile("start=0,0&goal=1,0", field(251, 1)), "side");
        tooLarge(api.searchFile("start=0,0&goal=0,1", field(1, 251)), "side");
        tooLarge(api.search("grid: [[0" + ", 0".repeat(250) + "]]"), "side");
        tooLarge(api.search("costs: [[1]" + ", [1]".repeat(250) + "]"), "side");
    }

    @Test
    void cells(Api api) {
        api.searchFile("start=0,0&goal=1,0", field(200, 200)).ok();
        tooLarge(api.searchFile("start=0,0&goal=1,0", field(200, 201)), "cells");
    }

    @Test
    void pointsInAListButNotMarks(Api api) {
        api.search("layout: ['S.....'], goals: " + points(3)).has("cost: 1");
        tooLarge(api.search("layout: ['S.....'], goals: " + points(4)), "points");
        tooLarge(api.searchFile("goals=1,0&goals=2,0&goals=3,0&goals=4,0", "S....."), "points");
        api.search("layout: ['SGGGGG']").has("cost: 1");
    }

    @Test
    void timeout(Api api) {
        api.search("layout: ['SG'], timeoutMillis: 20000").has("cost: 1");
        api.search("layout: ['SG'], timeoutMillis: 20001").blaming("timeoutMillis");
    }

    @Test
    void searchMemory(Api api) {
        api.searchFile("algorithm=ucs&start=0,0&goal=199,199", field(200, 200))
                .has("status: 'over_budget', budget: 'memory'");
    }

    @Test
    void traceCells(Api api) {
        Reply reply = api.search("layout: ['S.......G'], algorithm: 'bfs', includeTrace: true");
        assertThat(reply.has("cost: 8, traceTruncated: true, stats: {expanded: 8}")
                        .cells("trace"))
                .hasSize(5);
        Reply whole = api.search("layout: ['S....G'], algorithm: 'bfs', includeTrace: true");
        assertThat(whole.ok().json().path("traceTruncated").asBoolean(false)).isFalse();
    }

    @Test
    void aListedOriginJoinsTheLocalOnes(Api api) {
        for (String origin : new String[] {"https://game.example", "http://localhost:5173"}) {
            Reply reply = api.withHeader("Origin", origin).search("layout: ['SG']");
            assertThat(reply.ok().header("Access-Control-Allow-Origin")).isEqualTo(origin);
        }
    }

    private static void tooLarge(Reply reply, String setting) {
        reply.refused(413, "too_large").saying("mazeway.limits." + setting);
    }

    private static byte[] padded(int size) {
        String request = "{\"layout\": [\"SG\"]";
        return (request + " ".repeat(size - request.length() - 1) + "}").getBytes(UTF_8);
    }

    private static String field(int width, int height) {
        return (".".repeat(width) + "\n").repeat(height);
    }

    private static String points(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(x -> "{x: " + x + ", y: 0}")
                .collect(Collectors.joining(", ", "[", "]"));
    }
}
