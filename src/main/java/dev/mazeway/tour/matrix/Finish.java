package dev.mazeway.tour.matrix;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * How a tour ends once it has visited its goals.
 *
 * @param nodes those at which it may end; none if it ends at its last goal
 * @param cost what ending at a node adds, such as a last turn. Going on to end elsewhere is never cheaper than that.
 */
public record Finish(int[] nodes, IntToDoubleFunction cost) {
    public static final Finish ANYWHERE = at();

    public static Finish at(int... nodes) {
        return new Finish(nodes, node -> 0);
    }

    public boolean isAnywhere() {
        return nodes.length == 0;
    }

    public boolean allows(int node) {
        return isAnywhere() || Arrays.stream(nodes).anyMatch(end -> end == node);
    }
}
