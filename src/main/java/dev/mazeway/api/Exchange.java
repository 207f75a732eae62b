package dev.mazeway.api;

import dev.mazeway.api.json.ReplyJson;
import dev.mazeway.api.reply.ReplyForm;
import dev.mazeway.api.request.MazeRequest;
import dev.mazeway.api.request.MovementRequest;
import dev.mazeway.api.request.OppositeWalls;
import dev.mazeway.api.request.Requests;
import dev.mazeway.format.Level;
import dev.mazeway.format.Option;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Limits;
import dev.mazeway.service.admission.Admission;
import dev.mazeway.service.admission.RequestLease;
import dev.mazeway.service.store.MazeService;
import dev.mazeway.service.store.OpenMaze;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** One request on its way from bytes to reply, holding its share of the server until it is closed. */
final class Exchange implements AutoCloseable {
    /** Writes a reply's body. */
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** A reply that holds less than this fits into the connection's buffers, so no reader can make it last. */
    private static final long BRIEF_BYTES = 16 * 1024;

    /** What all exchanges share. */
    @Component
    record Opener(Admission admission, Requests requests, MazeService mazes, Limits limits) {
        Exchange open(HttpServletRequest http, HttpServletResponse response, ReplyForm... offered) {
            return new Exchange(this, http, response, ReplyForm.choose(http, offered));
        }
    }

    private final Opener shared;
    private final HttpServletRequest http;
    private final HttpServletResponse response;
    private final ReplyForm form;
    private final RequestLease lease;
    private long mazeBytes;

    private Exchange(Opener shared, HttpServletRequest http, HttpServletResponse response, ReplyForm form) {
        this.shared = shared;
        this.http = http;
        this.response = response;
        this.form = form;
        this.lease = shared.admission().enter(ConnectionValve.callerGoneCheck(http));
    }

    RequestLease lease() {
        return lease;
    }

    ReplyForm form() {
        return form;
    }

    <T extends MazeRequest> T read(Class<T> type) throws IOException {
        return shared.requests().read(http, type, lease);
    }

    /** The maze that a request sends, names, or sends again beside its name. */
    OpenMaze mazeOf(MovementRequest request) {
        if (request.mazeId == null) {
            return noted(shared.mazes().borrow(request.takeMaze(lease.sizeLimits()), lease));
        }
        if (request.givesMazeFields() && !request.givesCells()) {
            String field = request.readOptions().given().keySet().stream()
                    .map(Option::name)
                    .findFirst()
                    .orElse("offset");
            throw Refusal.invalidField(
                    field,
                    "is part of a maze, and a kept maze does not change; leave it out, or send the maze's layout, grid or costs beside it");
        }
        return request.givesCells() ? keep(request) : find(request.mazeId);
    }

    OpenMaze keep(MazeRequest request) {
        return noted(shared.mazes().keep(request.takeMaze(lease.sizeLimits()), lease));
    }

    OpenMaze find(String mazeId) {
        return noted(shared.mazes().find(mazeId, lease));
    }

    private OpenMaze noted(OpenMaze maze) {
        mazeBytes = maze.level().maze().bytes();
        return maze;
    }

    /** Runs a search, and explains a start or a goal that lies on a wall of the maze that the request sent. */
    <T> T explainingWalls(MovementRequest request, Level level, Supplier<T> search) {
        try {
            return search.get();
        } catch (Refusal refusal) {
            boolean isBlocked =
                    refusal.code() == Refusal.Code.START_BLOCKED || refusal.code() == Refusal.Code.GOAL_BLOCKED;
            throw isBlocked && request.sentItsMaze()
                    ? new OppositeWalls(request, lease.sizeLimits()).offeredBy(refusal, level)
                    : refusal;
        }
    }

    /** Sends JSON from objects that take about {@code heldBytes}, beside the maze. */
    void reply(long heldBytes, Object json) throws IOException {
        send(heldBytes, out -> ReplyJson.write(json, out));
    }

    void send(long heldBytes, Content content) throws IOException {
        lease.replying(heldBytes < BRIEF_BYTES ? heldBytes : heldBytes + mazeBytes);
        response.setContentType(form.contentType());
        response.setHeader("X-Content-Type-Options", "nosniff");
        // Not closed after a failure: that would pass off half a reply as a whole one.
        OutputStream out = new PacedOutput(response.getOutputStream(), shared.limits());
        content.writeTo(out);
        out.close();
    }

    @Override
    public void close() {
        lease.close();
    }
}
