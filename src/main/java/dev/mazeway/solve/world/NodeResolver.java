package dev.mazeway.solve.world;

import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.Reach;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.List;

/** Turns a caller's locations into nodes, and refuses those that the agent cannot be at. */
public record NodeResolver(World world, SearchContext context) {
    /** The advice for a point on a wall, where the question can reach it from nearby. */
    public static final String OR_BESIDE = ", or set beside to reach it from next to it";

    /** The nodes in their order, with any repeats. */
    public int[] all(List<? extends Location> locations, String what) {
        context.countWork(locations.size());
        int[] nodes = new int[locations.size()];
        Arrays.setAll(nodes, index -> world.nodeAt(locations.get(index), what));
        return nodes;
    }

    public int[] distinct(List<? extends Location> locations, String what) {
        int[] nodes = all(locations, what);
        return nodes.length == 1 ? nodes : Arrays.stream(nodes).distinct().toArray();
    }

    /** The given starts, or else the marked ones. A shelf stands for all the nodes that reach it from within the radius. */
    public int[] starts(List<? extends Location> given, int radius) {
        int[] starts = given.isEmpty()
                ? marks(world.markedStarts(), "start", Refusal.Code.NO_START)
                : distinct(given, "start");
        requireOpenOrShelf(starts, "start", Refusal.Code.START_BLOCKED, "");
        if (Arrays.stream(starts).noneMatch(world::isShelf)) {
            return starts;
        }
        NodeResolver blocked = new NodeResolver(
                world.from(Arrays.stream(starts)
                        .filter(node -> !world.isShelf(node))
                        .toArray()),
                context);
        return Arrays.stream(starts)
                .flatMap(start -> {
                    int[] nodes = blocked.standingAt(start, radius);
                    if (nodes.length == 0) {
                        throw Refusal.Code.START_BLOCKED.because(
                                "The start %s is a shelf with no free cell at its faces. Choose another."
                                        .formatted(world.describe(start)));
                    }
                    return Arrays.stream(nodes);
                })
                .distinct()
                .toArray();
    }

    /** A node itself or, for a shelf, the open nodes at its faces. */
    public int[] standingAt(int node, int radius) {
        return world.isShelf(node)
                ? world.zones(new int[] {node}, Reach.within(radius)).zone(0, context)
                : new int[] {node};
    }

    /** A marked goal on which the agent does not fit is out of reach. Only a given one is the caller's mistake. */
    public int[] goals(List<? extends Location> given, boolean mayBeWall) {
        return given.isEmpty()
                ? marks(world.markedGoals(), "goal", Refusal.Code.NO_GOAL)
                : checkedGoals(distinct(given, "goal"), "goal", mayBeWall);
    }

    public int[] checkedGoals(int[] goals, String what, boolean mayBeWall) {
        return mayBeWall ? goals : requireOpenOrShelf(goals, what, Refusal.Code.GOAL_BLOCKED, OR_BESIDE);
    }

    /** No limit holds for the number of marks, and a search lists them a few times over. */
    private int[] marks(int[] nodes, String what, Refusal.Code ifNone) {
        if (nodes.length == 0) {
            throw ifNone.because(
                    "There is no %s. Give one in the field %1$s, or mark one in the maze.".formatted(what));
        }
        context.reserve(nodes.length, NodeSet.BYTES_PER_NODE);
        return nodes;
    }

    public int[] requireOpenOrShelf(int[] nodes, String what, Refusal.Code code, String otherRemedy) {
        for (int node : nodes) {
            if (!world.isShelf(node)) {
                requireOpen(node, what, code, otherRemedy);
            }
        }
        return nodes;
    }

    public int requireOpen(int node, String what, Refusal.Code code, String otherRemedy) {
        if (!world.graph().isOpen(node)) {
            throw code.because("The %s %s %s. Choose an open cell%s."
                    .formatted(what, world.describe(node), world.whyClosed(node), otherRemedy));
        }
        return node;
    }
}
