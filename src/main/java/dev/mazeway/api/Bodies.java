package dev.mazeway.api;

import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Limits;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.springframework.stereotype.Component;

/** Reads a request's body within the limits on its size and on the time to send it. Tomcat has neither. */
@Component
class Bodies {
    private static final int FIRST_BUFFER = 64 * 1024;

    private final Limits limits;

    Bodies(Limits limits) {
        this.limits = limits;
    }

    byte[] read(HttpServletRequest http) throws IOException {
        long declared = http.getContentLengthLong();
        checkSize(declared);
        long deadline = System.nanoTime() + limits.bodyTime().toNanos();
        InputStream in = http.getInputStream();
        byte[] body = new byte[declared < 0 ? FIRST_BUFFER : (int) declared];
        int length = 0;
        while (length != declared) {
            if (length == body.length) {
                body = Arrays.copyOf(
                        body, (int) Math.min(2L * length, limits.bodySize().toBytes() + 1));
            }
            int read = in.read(body, length, body.length - length);
            if (read < 0) {
                return Arrays.copyOf(body, length);
            }
            length += read;
            checkSize(length);
            if (System.nanoTime() - deadline > 0) {
                throw tooSlow();
            }
        }
        return body;
    }

    private void checkSize(long bytes) {
        if (bytes > limits.bodySize().toBytes()) {
            throw Refusal.tooLarge("The body's size in bytes", limits.bodySize().toBytes(), "body-size");
        }
    }

    Refusal tooSlow() {
        return Refusal.tooLarge(
                "The time to send the body, in milliseconds,", limits.bodyTime().toMillis(), "body-time");
    }
}
