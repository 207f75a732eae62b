package dev.mazeway.api;

import dev.mazeway.api.errors.ErrorHandler;
import dev.mazeway.api.json.write.ReplyJson;
import dev.mazeway.api.json.write.WrittenJson;
import dev.mazeway.api.reply.BatchReply;
import dev.mazeway.api.reply.SearchReply;
import dev.mazeway.api.request.BatchRequest;
import dev.mazeway.api.request.SearchRequest;
import dev.mazeway.api.request.maze.MazeChanges;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.YAxis;
import dev.mazeway.maze.change.Changes;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.ResourceListener;
import dev.mazeway.service.Batch;
import dev.mazeway.service.Limits;
import dev.mazeway.service.RequestBudget;
import dev.mazeway.service.admission.Worker;
import dev.mazeway.service.store.RequestMaze;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.method.SearchJob;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validator;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A batch request as the service sees it. Once a search takes microseconds, writing its JSON is half the work, so that is
 * done on the batch's threads too, as far as memory allows.
 */
final class BatchQueries implements Batch.Queries {
    private static final long MAX_WRITTEN_AHEAD = 16 << 20;

    /** The most JSON that one cell of a reply makes, and the objects of a result apart from its cells. */
    private static final int JSON_BYTES_PER_CELL = 96;

    private static final int BYTES_PER_RESULT = 1024;

    private final BatchRequest batch;
    private final RequestMaze maze;
    private final Validator validator;
    private final Limits limits;
    private final Changes sharedChanges;

    /** None if the shared changes are wrong by themselves. A query's own legend may still make them right. */
    private @Nullable RequestMaze sharedMaze;

    private final AtomicLong writtenAhead = new AtomicLong();

    BatchQueries(BatchRequest batch, RequestMaze maze, Worker worker, Validator validator, Limits limits) {
        this.batch = batch;
        this.maze = maze;
        this.validator = validator;
        this.limits = limits;
        this.sharedChanges = batch.shared().toChanges(limits);
        worker.keep((long) BYTES_PER_RESULT * batch.size());
        try {
            sharedMaze = maze.changed(sharedChanges, worker);
        } catch (Refusal refusal) {
            if (refusal.code() == Refusal.Code.BUSY) {
                throw refusal;
            }
        }
    }

    @Override
    public int count() {
        return batch.size();
    }

    @Override
    public Batch.Entry get(int index) {
        SearchRequest request = batch.query(index);
        Set<ConstraintViolation<SearchRequest>> violations = validator.validate(request);
        if (!violations.isEmpty()) {
            throw ErrorHandler.invalid(violations.stream());
        }
        return new OneQuery(request);
    }

    @Override
    public Object refused(Refusal refusal) {
        return new BatchReply.Failed(refusal);
    }

    private final class OneQuery implements Batch.Entry {
        private final SearchRequest request;
        private final RequestBudget budget;

        OneQuery(SearchRequest request) {
            this.request = request;
            this.budget = request.toBudget(limits);
        }

        @Override
        public long maxExpansions() {
            return budget.maxExpansions();
        }

        @Override
        public Solution run(SearchContext context) {
            RequestMaze changed = changedMaze(context);
            return new SearchJob(changed.world(budget), request.toQuery(changed.maze(), limits)).run(context);
        }

        private RequestMaze changedMaze(SearchContext context) {
            MazeChanges own = request.maze().changes();
            YAxis yAxis = yAxis();
            boolean isShared = own == null && (sharedChanges.isEmpty() || yAxis == sharedChanges.yAxis());
            return isShared && sharedMaze != null
                    ? sharedMaze
                    : maze.changed(MazeChanges.toChanges(batch.shared().maze().changes(), own, yAxis, limits), context);
        }

        private YAxis yAxis() {
            return Objects.requireNonNullElse(request.movement().yAxis(), YAxis.DOWN);
        }

        @Override
        public Solution outOfTime() {
            return Solution.overBudget(request.toQuery(maze.maze(), limits), Budget.Kind.TIME);
        }

        /** Changes move no point, so the reply refers to the unchanged maze, and the changed one can go. */
        @Override
        public Object toResult(Solution solution, ResourceListener memory) {
            SearchReply reply = SearchReply.of(solution, new Frame(maze.maze(), yAxis()), request, null, null);
            if (writtenAhead.get() + JSON_BYTES_PER_CELL * solution.cellCount() > MAX_WRITTEN_AHEAD) {
                return reply;
            }
            WrittenJson json = ReplyJson.writeAhead(reply);
            writtenAhead.addAndGet(json.bytes().length);
            memory.keep(json.bytes().length);
            return json;
        }
    }
}
