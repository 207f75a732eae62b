package dev.mazeway.api.request;

import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Limits;
import dev.mazeway.service.admission.RequestLease;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.springframework.stereotype.Component;

/** Reads a request's body within the limits on its size and on the time to send it. Tomcat has neither. */
@Component
public class Bodies {

    private static final int BLOCK_BYTES = 64 * 1024;

    /** Memory follows what has arrived, so a sender cannot hold much by merely announcing a large body. */
    private static final int GROWTH = 8;

    private final Limits limits;

    Bodies(Limits limits) {
        this.limits = limits;
    }

    Body read(HttpServletRequest http, RequestLease lease) throws IOException {
        long declared = http.getContentLengthLong();
        checkSize(declared);
        long most = declared < 0 ? limits.bodySize().toBytes() + 1 : declared;
        long deadline = lease.worker().nanoTime() + limits.bodyTime().toNanos();
        Body body = new Body();
        long reserved = 0;
        for (boolean isOver = most == 0; !isOver; ) {
            if (body.length() == reserved) {
                reserved = Math.min(most, Math.max(BLOCK_BYTES, GROWTH * reserved));
                lease.receiving(reserved);
            }
            int wanted = (int) Math.min(BLOCK_BYTES, most - body.length());
            byte[] block = readBlock(
                    http.getInputStream(), wanted, () -> lease.worker().nanoTime() - deadline > 0);
            body.add(block);
            checkSize(body.length());
            isOver = block.length < wanted || body.length() == declared;
        }
        lease.receiving(body.length());
        return body;
    }

    /** Shorter than wanted only at the end of the body. */
    private byte[] readBlock(InputStream in, int wanted, BooleanSupplier isLate) throws IOException {
        byte[] block = new byte[wanted];
        for (int length = 0; length < wanted; ) {
            int read = in.read(block, length, wanted - length);
            if (read < 0) {
                return Arrays.copyOf(block, length);
            }
            length += read;
            if (isLate.getAsBoolean()) {
                throw tooSlow();
            }
        }
        return block;
    }

    private void checkSize(long bytes) {
        if (bytes > limits.bodySize().toBytes()) {
            throw Refusal.tooLarge("The body's size in bytes", limits.bodySize().toBytes(), "body-size");
        }
    }

    public Refusal tooSlow() {
        return Refusal.tooLarge(
                "The time to send the body, in milliseconds,", limits.bodyTime().toMillis(), "body-time");
    }
}
