package dev.mazeway.api.request;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.json.Attempt;
import dev.mazeway.api.request.maze.MazeFields;
import dev.mazeway.maze.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A search request whose fields all queries share, and the queries.
 *
 * @param queries The searches to run. A query overrides any shared field except the maze and `timeoutMillis`, and its
 *     `blocked` and `changes` add to the shared lists.
 */
public record BatchRequest(
        @JsonUnwrapped @Valid SearchRequest shared,

        @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
        List<Attempt<SearchRequest>> queries) {

    public int size() {
        return given().size();
    }

    /** A query with the shared fields filled in. Throws its {@link Refusal} if it was wrong. */
    public SearchRequest query(int index) {
        SearchRequest own = given().get(index).get();
        MazeFields maze = own.maze();
        if (maze.mazeId() != null || maze.sent().hasCells() || own.strategy().timeoutMillis() != null) {
            throw Refusal.invalidField(
                    "queries", "the maze and timeoutMillis belong to the whole batch; give them beside queries");
        }
        maze.refuseParts();
        return (SearchRequest) new SharedFields(own).fillIn(own, shared);
    }

    private List<Attempt<SearchRequest>> given() {
        if (queries == null) {
            throw Refusal.invalidField("queries", "give a list of one query or more, such as [{}]");
        }
        return queries;
    }
}
