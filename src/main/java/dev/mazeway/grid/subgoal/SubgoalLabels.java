package dev.mazeway.grid.subgoal;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.ActionRuns;
import dev.mazeway.graph.Path;
import dev.mazeway.graph.hierarchy.HubLabels;
import dev.mazeway.graph.hierarchy.RemainingGraph;
import dev.mazeway.grid.Grid;
import dev.mazeway.grid.fast.UniformGrid;
import dev.mazeway.search.SearchContext;
import java.util.Optional;

/**
 * {@link HubLabels} on the {@link SubgoalGraph} of a uniform grid. A query finds the subgoals around its start and its goal, and reads their
 * labels. It knows nothing of blocked cells.
 */
public final class SubgoalLabels {
    /** With more edges for each subgoal, a query has so many labels to read that jump points are quicker. */
    private static final int MAX_MEAN_DEGREE = 7;

    private static final long MAX_BYTES_PER_CELL = 150;

    /** The budget of work for the contraction: a few seconds at most. */
    private static final long EDGES_SCANNED_PER_CELL = 1000;

    private static final long MAX_EDGES_SCANNED = 300_000_000;

    private final SubgoalGraph subgoals;
    private final HubLabels labels;

    private SubgoalLabels(SubgoalGraph subgoals, HubLabels labels) {
        this.subgoals = subgoals;
        this.labels = labels;
        subgoals.renumber(labels::rank);
    }

    /** For a grid that {@linkplain UniformGrid#allowsJumps allows jumps}. None if its subgoal graph is too dense. */
    public static Optional<SubgoalLabels> of(UniformGrid uniform, SearchContext context) {
        SubgoalGraph subgoals = new SubgoalGraph(uniform.grid(), context);
        RemainingGraph graph = new RemainingGraph(subgoals.count(), true, context);
        IntArrayList neighbours = new IntArrayList();
        long edges = 0;
        for (int subgoal = 0; subgoal < subgoals.count(); subgoal++) {
            neighbours.elementsCount = 0;
            subgoals.forEachEdge(subgoal, neighbours::add);
            context.countWork(neighbours.size());
            edges += neighbours.size() / 2;
            if (edges > (long) MAX_MEAN_DEGREE * subgoals.count()) {
                return Optional.empty();
            }
            for (int i = 0; i < neighbours.size(); i += 2) {
                int next = neighbours.get(i);
                graph.addEdge(
                        subgoal,
                        next,
                        neighbours.get(i + 1),
                        subgoals.actionsBetween(subgoal, next, graph.actionLists()));
            }
        }
        context.reserve(1, graph.actionLists().bytes());
        long maxEdgesScanned = Math.min(
                MAX_EDGES_SCANNED, EDGES_SCANNED_PER_CELL * uniform.grid().nodeCount());
        return HubLabels.of(graph, maxEdgesScanned, context).map(labels -> new SubgoalLabels(subgoals, labels));
    }

    /** The most memory that building the labels may take. */
    public static long maxBytesFor(Grid grid) {
        return MAX_BYTES_PER_CELL * grid.nodeCount();
    }

    public long bytes() {
        return subgoals.bytes() + labels.bytes();
    }

    /** A least-cost path between two open cells. The start counts as expanded, and so does each subgoal whose label is read. */
    public Optional<Path> path(Grid grid, int start, int goal, SearchContext context) {
        context.countGenerated(1);
        if (start != goal) {
            context.countExpansion(start);
            context.countGenerated(1);
        }
        ActionRuns path = new ActionRuns(context);
        if (subgoals.isDirect(start, goal)) {
            subgoals.addPath(start, goal, path);
            return Optional.of(path.toPath(grid, start));
        }
        IntArrayList nearStart = neighbours(start, context);
        IntArrayList nearGoal = neighbours(goal, context);
        return labels.meet(nearStart, nearGoal, context).map(meeting -> {
            int first = nearStart.get(2 * meeting.start());
            int last = nearGoal.get(2 * meeting.goal());
            subgoals.addPath(start, subgoals.cell(first), path);
            labels.addWay(first, meeting.hub(), last, path, context);
            subgoals.addPath(subgoals.cell(last), goal, path);
            return path.toPath(grid, start);
        });
    }

    private IntArrayList neighbours(int cell, SearchContext context) {
        IntArrayList neighbours = new IntArrayList(32);
        subgoals.forEachNeighbour(cell, neighbours::add);
        context.countGenerated(neighbours.size() / 2, neighbours.size() / 2);
        context.countExpansions(neighbours.size() / 2, index -> subgoals.cell(neighbours.get(2 * index)));
        return neighbours;
    }
}
