package dev.mazeway.bench;

import dev.mazeway.maze.Point;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** Endpoints that search nothing. They show what Spring itself spends on the traffic of a search. */
@RestController
class ReferenceEndpoints {
    private static final byte[] BLANKS = new byte[1 << 20];
    private static final JsonMapper JSON = new JsonMapper();
    private static final List<Reply> REPLIES = new CopyOnWriteArrayList<>();

    record Request(@Nullable String mazeId, @Nullable List<String> layout, String diagonal, Point start, Point goal) {}

    record Reply(String status, double cost, List<String> actions, List<Point> path, Map<String, Object> stats) {}

    /** The address at which as many bytes come back as this reply has. */
    static String emptyPath(byte[] reply) {
        return "/empty?length=" + reply.length;
    }

    /** The address at which this reply comes back, written anew as JSON. */
    static String jsonPath(byte[] reply) {
        REPLIES.add(JSON.readValue(reply, Reply.class));
        return "/json?index=" + (REPLIES.size() - 1);
    }

    @PostMapping("/empty")
    void empty(InputStream body, OutputStream reply, @RequestParam int length) throws IOException {
        body.transferTo(OutputStream.nullOutputStream());
        reply.write(BLANKS, 0, length);
    }

    @PostMapping("/json")
    Reply json(@RequestBody Request unused, @RequestParam int index) {
        return REPLIES.get(index);
    }
}
