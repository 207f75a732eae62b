package dev.mazeway.api.web;

import dev.mazeway.api.json.BodyBytes;
import dev.mazeway.format.MapFile;
import dev.mazeway.format.UnreadFormats;
import dev.mazeway.format.graph.GraphFiles;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Limits;
import dev.mazeway.service.admission.RequestResources;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.text.NumberFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.springframework.http.HttpHeaders;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** Checks a request's body, and reads it within the limits on its size and on the time to send it. Tomcat has neither limit. */
@Component
public class Bodies {

    private static final int BLOCK_BYTES = 64 * 1024;

    /** Memory is reserved as bytes arrive, so a large Content-Length alone reserves little. */
    private static final int GROWTH = 8;

    private static final int HEAD_BYTES = 1024;

    /** The types under which people send map files. Which format a file has is told by its content. */
    private static final List<MediaType> TYPES = MediaType.parseMediaTypes("""
            application/json, multipart/form-data, multipart/mixed, text/*, image/*, application/octet-stream, \
            application/vnd.ms-excel, application/xml, application/x-tiled-tmx, application/javascript, \
            application/geo+json, application/graphml+xml""");

    private final Limits limits;

    Bodies(Limits limits) {
        this.limits = limits;
    }

    /** A wildcard if the type is missing or malformed. */
    static MediaType typeOf(HttpServletRequest http) {
        try {
            return MediaType.parseMediaType(String.valueOf(http.getContentType()));
        } catch (InvalidMediaTypeException missingOrMalformed) {
            return MediaType.ALL;
        }
    }

    static boolean isForGraph(HttpServletRequest http) {
        return http.getServletPath().startsWith("/api/graphs");
    }

    /** Refuses a body by its headers, before it is read. */
    void check(HttpServletRequest http) throws IOException {
        String encoding = http.getHeader(HttpHeaders.CONTENT_ENCODING);
        if (encoding != null && !encoding.equalsIgnoreCase("identity")) {
            throw Refusal.Code.UNSUPPORTED_MEDIA_TYPE.because("Send the body uncompressed, without Content-Encoding.");
        }
        MediaType type = typeOf(http);
        if (TYPES.stream().noneMatch(taken -> taken.includes(type))) {
            // An unsupported file format is reported first, since another Content-Type would not help.
            byte[] head = new byte[HEAD_BYTES];
            MapFile file = new MapFile(
                    "", Arrays.copyOf(head, Math.max(0, http.getInputStream().read(head))));
            if (isForGraph(http)) {
                GraphFiles.refuseUnread(file);
            } else {
                UnreadFormats.refuse(file);
            }
            throw Refusal.Code.UNSUPPORTED_MEDIA_TYPE.because("""
                    Send Content-Type: application/json for a JSON request, or text/plain or application/octet-stream \
                    for a file. With curl, add -H 'Content-Type: application/json' and use --data-binary.""");
        }
        checkSize(http.getContentLengthLong());
    }

    /** @param declared the Content-Length, or -1 */
    BodyBytes read(InputStream in, long declared, RequestResources resources) throws IOException {
        long most = declared < 0 ? limits.bodySize().toBytes() + 1 : declared;
        BodyBytes body = new BodyBytes();
        long reserved = 0;
        for (boolean isOver = most == 0; !isOver; ) {
            if (body.length() == reserved) {
                reserved = Math.min(most, Math.max(BLOCK_BYTES, GROWTH * reserved));
                resources.receiving(reserved);
            }
            int wanted = (int) Math.min(BLOCK_BYTES, most - body.length());
            byte[] block = readBlock(in, wanted, resources);
            body.add(block);
            checkSize(body.length());
            isOver = block.length < wanted || body.length() == declared;
        }
        resources.receiving(body.length());
        return body;
    }

    /** Shorter than wanted only at the end of the body. */
    private byte[] readBlock(InputStream in, int wanted, RequestResources resources) throws IOException {
        byte[] block = new byte[wanted];
        for (int length = 0; length < wanted; ) {
            int read = in.read(block, length, wanted - length);
            if (read < 0) {
                return Arrays.copyOf(block, length);
            }
            length += read;
            if (resources.age() > limits.bodyTime().toNanos()) {
                throw tooSlow();
            }
        }
        return block;
    }

    private void checkSize(long bytes) {
        if (bytes > limits.bodySize().toBytes()) {
            throw Refusal.tooLarge("The body's size in bytes", limits.bodySize().toBytes(), "body-size")
                    .summarisedAs("This is larger than the "
                            + NumberFormat.getInstance(Locale.ENGLISH)
                                    .format(limits.bodySize().toKilobytes() / 1024.0) + " MiB that the service takes.");
        }
    }

    public Refusal tooSlow() {
        return Refusal.tooLarge(
                "The time to send the body, in milliseconds,", limits.bodyTime().toMillis(), "body-time");
    }
}
