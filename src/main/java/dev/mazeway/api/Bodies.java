package dev.mazeway.api;

import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Limits;
import dev.mazeway.service.Ticket;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.springframework.stereotype.Component;

/** Reads a request's body within the limits on its size and on the time to send it. Tomcat has neither. */
@Component
class Bodies {
    /** Marks a request whose sender is not to be waited for any longer. */
    static final String TOO_SLOW = "mazeway.tooSlow";

    private static final int FIRST_BUFFER = 64 * 1024;

    /** Memory follows what has arrived, so a sender cannot hold much by merely announcing a large body. */
    private static final int GROWTH = 8;

    private final Limits limits;

    Bodies(Limits limits) {
        this.limits = limits;
    }

    byte[] read(HttpServletRequest http, Ticket ticket) throws IOException {
        long declared = http.getContentLengthLong();
        checkSize(declared);
        long most = declared < 0 ? limits.bodySize().toBytes() + 1 : declared;
        long deadline = System.nanoTime() + limits.bodyTime().toNanos();
        InputStream in = http.getInputStream();
        byte[] body = new byte[0];
        int length = 0;
        while (length != declared) {
            if (length == body.length) {
                int larger = (int) Math.min(most, Math.max(FIRST_BUFFER, (long) GROWTH * length));
                ticket.receiving((long) larger + length);
                body = Arrays.copyOf(body, larger);
            }
            int read = in.read(body, length, body.length - length);
            if (read < 0) {
                body = Arrays.copyOf(body, length);
                break;
            }
            length += read;
            checkSize(length);
            if (System.nanoTime() - ticket.waitedNanos() - deadline > 0) {
                http.setAttribute(TOO_SLOW, true);
                throw tooSlow();
            }
        }
        ticket.receiving(length);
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
