package dev.mazeway.fleet.proof;

import static dev.mazeway.fleet.model.Instance.NONE;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongHashSet;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Work;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A cost that resolving some conflicts must add: the weighted dependency graph of Li et al., "Improved Heuristics for
 * Multi-Agent Path Finding with Conflict-Based Search" (2019). Each pair in conflict is solved alone, by trying ever
 * higher costs on their diagrams, and the agents' delays must cover what each pair needs.
 */
final class PairwiseHeuristic {
    /** A pair that needs more delay than this is said to need this much. */
    private static final int MAX_DELAY = 12;

    /** After so many joint states, a pair is assumed to have paths without a conflict. */
    private static final int MAX_STATES = 20_000;

    private static final int ENTRY_BYTES = 80;

    private record Pair(ConstraintSet first, ConstraintSet second) {}

    private final Instance instance;
    private final MddBuilder diagrams;
    private final Work work;
    private final ProofLimit limit;
    private final Map<Pair, Integer> delays = new HashMap<>();
    private int statesLeft;

    PairwiseHeuristic(Instance instance, MddBuilder diagrams, Work work, ProofLimit limit) {
        this.instance = instance;
        this.diagrams = diagrams;
        this.work = work;
        this.limit = limit;
    }

    /** Each path must be a cheapest one under its agent's constraints. */
    int estimate(ConstraintSet[] constraints, int[][] paths, List<Conflict> conflicts) {
        VertexCover cover = new VertexCover(work);
        for (Conflict conflict : conflicts) {
            int a = Math.min(conflict.first().agent(), conflict.second().agent());
            int b = Math.max(conflict.first().agent(), conflict.second().agent());
            int delay = delays.computeIfAbsent(
                    new Pair(constraints[a], constraints[b]),
                    pair -> leastDelay(pair, paths[a].length - 1, paths[b].length - 1));
            cover.addEdge(a, b, delay);
        }
        work.countSteps(8L * conflicts.size());
        return cover.lowerBound();
    }

    private int leastDelay(Pair pair, int firstCost, int secondCost) {
        limit.reserve(ENTRY_BYTES);
        statesLeft = MAX_STATES;
        for (int delay = 0; delay < MAX_DELAY; delay++) {
            for (int share = 0; share <= delay; share++) {
                Mdd first = diagrams.paths(pair.first, firstCost + share);
                Mdd second = diagrams.paths(pair.second, secondCost + delay - share);
                statesLeft -= (first.nodes().length + second.nodes().length) / 4;
                if (!first.isEmpty() && !second.isEmpty() && mayAvoidEachOther(first, second)) {
                    return delay;
                }
            }
        }
        return MAX_DELAY;
    }

    /** Depth-first search in the product of two diagrams. It says no only when that is certain. */
    private boolean mayAvoidEachOther(Mdd first, Mdd second) {
        LongHashSet seen = new LongHashSet();
        IntArrayList stack = IntArrayList.from(first.start(), second.start());
        while (!stack.isEmpty()) {
            int b = stack.removeLast();
            int a = stack.removeLast();
            if ((a <= Mdd.GOAL && b <= Mdd.GOAL) || a == NONE || b == NONE || --statesLeft < 0) {
                return true;
            }
            work.countSteps(8);
            for (int i = 0; i < choices(first, a); i++) {
                int nextA = successor(first, a, i);
                for (int j = 0; j < choices(second, b); j++) {
                    int nextB = successor(second, b, j);
                    if (!collide(node(first, a), node(first, nextA), node(second, b), node(second, nextB))
                            && seen.add(((long) nextA << Integer.SIZE) + nextB)) {
                        stack.add(nextA, nextB);
                    }
                }
            }
        }
        return false;
    }

    private static int choices(Mdd mdd, int state) {
        return state == Mdd.GOAL ? 1 : mdd.firstEdge()[state + 1] - mdd.firstEdge()[state];
    }

    private int successor(Mdd mdd, int state, int choice) {
        if (state == Mdd.GOAL) {
            return instance.stay() ? Mdd.GOAL : NONE;
        }
        return mdd.edges()[mdd.firstEdge()[state] + choice];
    }

    private static int node(Mdd mdd, int state) {
        return state == NONE ? NONE : mdd.nodes()[state];
    }

    private boolean collide(int fromA, int toA, int fromB, int toB) {
        return toA == toB || (instance.following() ? toA == fromB && toB == fromA : toA == fromB || toB == fromA);
    }
}
