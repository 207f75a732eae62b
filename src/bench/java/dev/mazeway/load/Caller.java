package dev.mazeway.load;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;

/** A client of a server on this machine. */
record Caller(int port) {
    private static final int PATIENCE_MILLIS = 90_000;

    /** A status of 0 means that the connection failed. */
    record Reply(int status, String body) {
        boolean has(String text) {
            return body.contains(text);
        }
    }

    Reply get(String path) {
        return send(path, "", null);
    }

    Reply post(String path, String json) {
        return send(path, "application/json", json.getBytes(StandardCharsets.UTF_8));
    }

    Reply send(String path, String contentType, byte[] body) {
        try {
            HttpURLConnection http = (HttpURLConnection)
                    URI.create("http://127.0.0.1:" + port + path).toURL().openConnection();
            http.setReadTimeout(PATIENCE_MILLIS);
            http.setRequestProperty("Accept", "*/*");
            if (body != null) {
                http.setDoOutput(true);
                http.setRequestProperty("Content-Type", contentType);
                // Streaming also keeps the JDK from quietly sending a failed request again.
                http.setFixedLengthStreamingMode(body.length);
                try (OutputStream out = http.getOutputStream()) {
                    out.write(body);
                }
            }
            int status = http.getResponseCode();
            try (InputStream in = status < 400 ? http.getInputStream() : http.getErrorStream()) {
                return new Reply(status, in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
        } catch (IOException failure) {
            return new Reply(0, failure.toString());
        }
    }
}
