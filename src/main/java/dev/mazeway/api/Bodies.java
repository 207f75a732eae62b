package dev.mazeway.api;

import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Limits;
import dev.mazeway.service.admission.RequestLease;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.springframework.stereotype.Component;

/** Reads a request's body within the limits on its size and on the time to send it. Tomcat has neither. */
@Component
class Bodies {

    private static final int FIRST_BUFFER = 64 * 1024;

    /** Memory follows what has arrived, so a sender cannot hold much by merely announcing a large body. */
    private static final int GROWTH = 8;

    private final Limits limits;

    Bodies(Limits limits) {
        this.limits = limits;
    }

    byte[] read(HttpServletRequest http, RequestLease lease) throws IOException {
        long declared = http.getContentLengthLong();
        checkSize(declared);
        long most = declared < 0 ? limits.bodySize().toBytes() + 1 : declared;
        long deadline = lease.worker().nanoTime() + limits.bodyTime().toNanos();
        InputStream in = http.getInputStream();
        byte[] body = new byte[0];
        int length = 0;
        while (length != declared) {
            if (length == body.length) {
                int larger = (int) Math.min(most, Math.max(FIRST_BUFFER, (long) GROWTH * length));
                lease.receiving((long) larger + length);
                body = Arrays.copyOf(body, larger);
            }
            int read = in.read(body, length, body.length - length);
            if (read < 0) {
                body = Arrays.copyOf(body, length);
                break;
            }
            length += read;
            checkSize(length);
            if (lease.worker().nanoTime() - deadline > 0) {

                throw tooSlow();
            }
        }
        lease.receiving(length);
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
