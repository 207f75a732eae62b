package dev.mazeway.api.request.graph;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.request.MatrixRequest;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.graph.Reach;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.YAxis;
import dev.mazeway.service.Limits;
import dev.mazeway.service.RequestBudget;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.matrix.MatrixJob;
import dev.mazeway.solve.world.World;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A graph, and the nodes between which the least costs are wanted.
 *
 * @param points The nodes that are both origins and targets, in place of `from` and `to`.
 * @param from The origins. The matrix has a row for each, in this order. Default: every node.
 * @param to The targets. The matrix has a column for each, in this order. Default: every node.
 * @param blocked Nodes that cannot be entered in this request. Each is open in its own row.
 * @param prepare With a `graphId`, true waits for the table that speeds up `auto` and matrices, so that the reply is the same
 *     each time. Default: false.
 * @param timeoutMillis The time limit, after which the request is refused as `too_large`. Default: the server's greatest,
 *     usually 60,000.
 */
public record GraphMatrixRequest(
        @JsonUnwrapped @Valid GraphFields graph,
        @Nullable List<Location.Named> points,
        @Nullable List<Location.Named> from,
        @Nullable List<Location.Named> to,
        @Nullable List<Location.Named> blocked,
        @Nullable Boolean prepare,
        @Min(1) @Nullable Long timeoutMillis) {

    public MatrixJob toJob(World.Factory world, NamedGraph named, Limits limits) {
        if (points != null && (from != null || to != null)) {
            throw Refusal.invalidField("points", "give either points, or from and to");
        }
        Query.Locations locations = new Query.Locations(
                orAll(from, named), orAll(to, named), requireNonNullElse(blocked, List.of()), YAxis.DOWN);
        return new MatrixJob(world, MatrixRequest.withinLimit(locations, limits), Query.Agent.PLAIN, Reach.EXACT);
    }

    public RequestBudget toBudget(Limits limits) {
        return MatrixRequest.budget(timeoutMillis, prepare, limits);
    }

    private List<Location.Named> orAll(@Nullable List<Location.Named> given, NamedGraph named) {
        return points != null
                ? points
                : given != null
                        ? given
                        : IntStream.range(0, named.nodeCount())
                                .mapToObj(node -> new Location.Named(named.name(node)))
                                .toList();
    }
}
