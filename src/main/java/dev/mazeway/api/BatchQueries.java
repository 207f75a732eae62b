package dev.mazeway.api;

import dev.mazeway.api.json.ReplyJson;
import dev.mazeway.api.json.WrittenJson;
import dev.mazeway.api.reply.BatchReply;
import dev.mazeway.api.reply.SearchReply;
import dev.mazeway.api.request.BatchRequest;
import dev.mazeway.api.request.Requests;
import dev.mazeway.format.Level;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Batch;
import dev.mazeway.service.Limits;
import dev.mazeway.service.Task;
import dev.mazeway.solve.Solution;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A batch request as the service sees it. Once a search takes microseconds, writing its JSON is half the work, so that is
 * done on the batch's threads too, as far as memory allows.
 */
final class BatchQueries implements Batch.Queries<Object> {
    private static final long MOST_WRITTEN_AHEAD = 16 << 20;

    /** The most JSON that one cell of a reply makes, and the objects of a result apart from its cells. */
    private static final int JSON_BYTES_PER_CELL = 48;

    private static final int BYTES_PER_RESULT = 1024;

    private final BatchRequest batch;
    private final Level level;
    private final Requests requests;
    private final Limits limits;
    private final AtomicLong writtenAhead = new AtomicLong();
    private final AtomicLong heldBytes = new AtomicLong();

    BatchQueries(BatchRequest batch, Level level, Requests requests, Limits limits) {
        this.batch = batch;
        this.level = level;
        this.requests = requests;
        this.limits = limits;
    }

    long heldBytes() {
        return heldBytes.get();
    }

    @Override
    public int count() {
        return batch.queries().size();
    }

    @Override
    public Task task(int index) {
        return batch.fillIn(requests.validated(batch.queries().get(index).get()))
                .toTask(level, limits);
    }

    @Override
    public Batch.Sized<Object> solved(int index, Solution solution) {
        SearchReply reply =
                SearchReply.of(solution, batch.fillIn(batch.queries().get(index).get()), level, null);
        if (writtenAhead.get() + JSON_BYTES_PER_CELL * solution.cellCount() > MOST_WRITTEN_AHEAD) {
            return held(reply, BYTES_PER_RESULT + solution.bytes());
        }
        WrittenJson json = ReplyJson.writeAhead(reply);
        writtenAhead.addAndGet(json.bytes().length);
        return held(json, json.bytes().length);
    }

    @Override
    public Batch.Sized<Object> refused(Refusal refusal) {
        return held(new BatchReply.Failed(refusal), BYTES_PER_RESULT);
    }

    private Batch.Sized<Object> held(Object result, long bytes) {
        heldBytes.addAndGet(bytes);
        return new Batch.Sized<>(result, bytes);
    }
}
