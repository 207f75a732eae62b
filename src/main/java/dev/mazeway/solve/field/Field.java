package dev.mazeway.solve.field;

import dev.mazeway.search.trace.Statistics;
import dev.mazeway.solve.Answer;
import dev.mazeway.solve.world.Geometry;
import org.jspecify.annotations.Nullable;

/**
 * The least cost between some sources and every node within a limit: a movement range, or a flow field.
 *
 * @param window holds all those nodes, and the arrays have an entry for each node of it, row by row; none if they have one for
 *     each point asked for
 * @param costs {@link #OUT_OF_REACH} for the others
 * @param steps the action of the step into a node from the sources, or out of it toward them; else {@link #NO_STEP}
 */
public record Field(Geometry.@Nullable Window window, double[] costs, char[] steps, Statistics statistics)
        implements Answer {
    public static final double OUT_OF_REACH = -1;
    public static final char NO_STEP = Character.MAX_VALUE;

    @Override
    public String algorithm() {
        return "distances";
    }
}
