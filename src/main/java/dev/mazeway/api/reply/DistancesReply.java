package dev.mazeway.api.reply;

import dev.mazeway.api.json.write.Numbers;
import dev.mazeway.api.json.write.Steps;
import dev.mazeway.graph.Costs;
import dev.mazeway.maze.Frame;
import dev.mazeway.solve.field.Field;
import dev.mazeway.solve.world.Geometry;
import org.jspecify.annotations.Nullable;

/**
 * The smallest rectangle around the cells within reach. Cell (x + i, y + j) is entry j × width + i of both lists. With `at`
 * there is no rectangle, and the lists have one entry for each of its points.
 *
 * @param mazeId The id of the kept maze, if the request had one.
 * @param x The least x of the rectangle.
 * @param y The least y of the rectangle.
 * @param width The number of columns, which is 0 if every goal is blocked.
 * @param height The number of rows.
 * @param costs Each cell's least cost from a start or to a goal. It is -1 for a cell out of reach.
 * @param actions For a range, the step into each cell. For a flow field, the step out of it. It is "" where no step is needed
 *     or possible.
 * @param stats The work done.
 */
public record DistancesReply(
        @Nullable String mazeId,
        @Nullable Integer x,
        @Nullable Integer y,
        @Nullable Integer width,
        @Nullable Integer height,
        Numbers costs,
        Steps actions,
        SearchReply.Stats stats) {

    public static DistancesReply of(Field field, Frame frame, @Nullable String mazeId) {
        Geometry.Window window = field.window();
        double[] costs = field.costs();
        char[] steps = field.steps();
        return new DistancesReply(
                mazeId,
                window == null ? null : frame.x(window.first()),
                window == null ? null : frame.y(window.first()),
                window == null ? null : window.width(),
                window == null ? null : window.height(),
                new Numbers(costs.length, index -> Costs.withoutNoise(costs[index])),
                new Steps(steps.length, index -> steps[index], frame.maze().topology()),
                SearchReply.Stats.of(field.statistics()));
    }
}
