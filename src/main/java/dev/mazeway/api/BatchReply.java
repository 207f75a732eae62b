package dev.mazeway.api;

import dev.mazeway.format.Level;
import dev.mazeway.service.Batch;
import dev.mazeway.service.OpenMaze;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Schema(description = "One result for each query, in order.")
record BatchReply(
        @Schema(description = "As in a search's reply.") @Nullable
        String mazeId,

        @ArraySchema(
                arraySchema = @Schema(description = "A search's reply, or status error for a query that was refused."),
                schema = @Schema(implementation = SearchReply.class))
        List<Object> results) {

    /** The result of a query that has no search to report. */
    private record Failed(String status, ProblemReply error) {}

    static BatchReply of(List<Batch.Result> results, BatchRequest batch, OpenMaze maze) {
        return new BatchReply(
                maze.id(),
                IntStream.range(0, results.size())
                        .mapToObj(index -> result(
                                results.get(index),
                                () -> batch.fillIn(batch.queries().get(index).get()),
                                maze.level()))
                        .toList());
    }

    private static Object result(Batch.Result result, Supplier<SearchRequest> query, Level level) {
        if (result instanceof Batch.Solved solved) {
            return SearchReply.of(solved.solution(), query.get(), level, null);
        }

        return new Failed("error", ProblemReply.of(((Batch.Refused) result).refusal()));
    }
}
