package dev.mazeway.tour;

import dev.mazeway.graph.Graph;
import dev.mazeway.graph.GraphProblem;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.Path;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchResult;
import dev.mazeway.search.Successors;
import java.util.Arrays;

/** A tour as a search problem. A state is a node plus the node count times the set of goals left, one bit a goal. */
public final class TourProblem implements GraphProblem {
    public static final int MAX_GOALS = 32;

    /** A search meets few of a tour's states, so arrays for all of them pay only while they are small. */
    private static final long MAX_NUMBERED_STATES = 1 << 20;

    private final TourSpec spec;
    private final Graph graph;
    private final long nodeCount;
    private final NodeSet ends;

    /** For each goal, the set of those that must be visited before it counts. */
    private final long[] ofEarlierStages;

    public TourProblem(TourSpec spec, SearchContext context) {
        this.spec = spec;
        this.graph = spec.graph().withExactSums();
        this.nodeCount = graph.nodeCount();
        this.ends = spec.goals().ends(context);
        this.ofEarlierStages = new long[spec.goals().count()];
        for (int stage = 0; stage < spec.stageCount(); stage++) {
            Arrays.fill(
                    ofEarlierStages,
                    spec.firstGoalOf(stage),
                    spec.stageEnds()[stage],
                    (1L << spec.firstGoalOf(stage)) - 1);
        }
    }

    @Override
    public long[] initialStates() {
        long all = (1L << spec.goals().count()) - 1;
        return Arrays.stream(spec.starts())
                .mapToLong(start -> arrive(start, all))
                .toArray();
    }

    @Override
    public boolean isGoal(long state) {
        return state < nodeCount && spec.finish().allows((int) state);
    }

    @Override
    public void successors(long state, Successors out) {
        long left = goalsLeft(state);
        graph.outgoing(nodeOf(state), (next, action, cost) -> {
            long after = arrive((int) next, left);
            out.add(after, action, isGoal(after) ? cost + spec.finish().cost().applyAsDouble((int) next) : cost);
        });
    }

    @Override
    public long stateCount() {
        long count = nodeCount << spec.goals().count();
        return count <= MAX_NUMBERED_STATES ? count : SPARSE;
    }

    TourSpec spec() {
        return spec;
    }

    @Override
    public int nodeOf(long state) {
        return spec.nodeOf(state);
    }

    @Override
    public Path pathOf(SearchResult result) {
        return spec.finished(graph.path(nodesOf(result.states()), result.actions()));
    }

    public int countGoalsLeft(long state) {
        return Long.bitCount(goalsLeft(state));
    }

    long goalsLeft(long state) {
        return state / nodeCount;
    }

    private long arrive(int node, long leftBefore) {
        long left = leftBefore;
        for (long rest = ends.contains(node) ? left : 0; rest != 0; rest &= rest - 1) {
            int goal = Long.numberOfTrailingZeros(rest);
            if ((left & ofEarlierStages[goal]) == 0 && spec.goals().covers(goal, node)) {
                left ^= Long.lowestOneBit(rest);
            }
        }
        return node + nodeCount * left;
    }
}
