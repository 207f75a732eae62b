package dev.mazeway.api.reply;

import dev.mazeway.api.errors.ProblemReply;
import dev.mazeway.maze.Refusal;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One result for each query, in order.
 *
 * @param mazeId The id of the kept maze, if the request had one.
 */
public record BatchReply(
        @Nullable String mazeId,

        @ArraySchema(
                arraySchema =
                        @Schema(
                                description =
                                        "For each query, the reply of a search. A query that was refused has the status `error`."),
                schema = @Schema(implementation = SearchReply.class))
        List<Object> results) {

    /** The result of a query that was refused. */
    public record Failed(String status, ProblemReply error) {
        public Failed(Refusal refusal) {
            this("error", new ProblemReply(refusal));
        }
    }
}
