package dev.mazeway.api.request;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.request.maze.MazeFields;
import dev.mazeway.maze.YAxis;
import dev.mazeway.solve.Query;
import jakarta.validation.Valid;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A maze to keep, or a kept maze with changes.
 *
 * @param yAxis Whether y counts rows `down` or `up`, in `changes` and in the reply. Default: `down`.
 * @param includeMaze Whether the reply has `maze`. Default: true without `changes`, and false with them.
 */
public record MazeRequest(
        @JsonUnwrapped @Valid MazeFields maze,
        @JsonProperty("yAxis") @Nullable YAxis yAxis,
        @Nullable Boolean includeMaze)
        implements MazeQuestion {

    @Override
    public Query.Locations locations() {
        return new Query.Locations(List.of(), List.of(), List.of(), Objects.requireNonNullElse(yAxis, YAxis.DOWN));
    }

    public boolean wantsMaze() {
        return Objects.requireNonNullElse(includeMaze, maze.changes() == null);
    }
}
