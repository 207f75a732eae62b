package dev.mazeway.tour;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.Goals;
import dev.mazeway.graph.Graph;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.graph.Path;
import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.matrix.DistanceMatrix;
import dev.mazeway.tour.matrix.Finish;
import dev.mazeway.tour.matrix.Stops;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A tour to be found.
 *
 * @param stageEnds the index after the last goal of each stage. A goal counts only once those of all earlier stages have.
 * @param legs makes the search that measures legs
 */
public record TourSpec(int start, Goals goals, int[] stageEnds, Finish finish, OneToMany.Factory legs) {

    /** A goal, by its index, and the index into the path at which it first counts as reached. */
    public record Visit(int goal, int step) {}

    public Graph graph() {
        return goals.graph();
    }

    /** The node of a state of the {@link TourProblem}. A node's own number is such a state too. */
    public int nodeOf(long state) {
        return (int) (state % graph().nodeCount());
    }

    /** The nodes at which the agent may really begin. */
    int[] starts() {
        return graph() instanceof SeveralStarts several ? several.starts().nodes() : new int[] {start};
    }

    /** A node of the tour as one that the agent can be at. */
    public int real(int node) {
        return node == start ? starts()[0] : node;
    }

    /** A finished tour as the agent walks it. */
    public Path real(Path tour) {
        return graph() instanceof SeveralStarts several && tour.nodes()[0] == start
                ? finished(several.withoutSource(tour))
                : tour;
    }

    int stageCount() {
        return stageEnds.length;
    }

    int firstGoalOf(int stage) {
        return stage == 0 ? 0 : stageEnds[stage - 1];
    }

    /** One stage as a tour of its own. */
    TourSpec stage(int stage, int from, Finish ending) {
        Goals ofStage = goals.range(firstGoalOf(stage), stageEnds[stage]);
        return new TourSpec(from, ofStage, new int[] {ofStage.count()}, ending, legs);
    }

    /** The goals whose zones the start is not in. */
    int[] goalsAhead() {
        return IntStream.range(0, goals.count())
                .filter(goal -> !goals.covers(goal, start))
                .toArray();
    }

    /** The legs between some stops, none of which is measured yet. */
    DistanceMatrix.Request legsBetween(Stops stops) {
        return new DistanceMatrix.Request(graph(), stops, finish, legs);
    }

    /** A path with the cost of its finish. */
    Path finished(Path path) {
        return path.plus(finish.cost().applyAsDouble(path.end()));
    }

    /** The goals that a path reaches, in that order. */
    public List<Visit> visits(int[] path, SearchContext context) {
        List<Visit> visits = new ArrayList<>();
        IntArrayList nodes = IntArrayList.from(path);
        for (int stage = 0, from = 0; stage < stageCount() && visits.size() == firstGoalOf(stage); stage++) {
            int stageStart = from;
            IntUnaryOperator next = stage == 0 ? repeatedSteps(path)::nextClearBit : step -> step;
            for (int goal = firstGoalOf(stage); goal < stageEnds[stage]; goal++) {
                int step = goals.firstStepAt(goal, nodes, stageStart, next, context);
                if (step >= 0) {
                    visits.add(new Visit(goal, step));
                    from = Math.max(from, step);
                }
            }
        }
        visits.sort(Comparator.comparingInt(Visit::step));
        return visits;
    }

    /** The steps that return to an earlier node, and so reach no new goal of the first stage. */
    private static BitSet repeatedSteps(int[] path) {
        BitSet seen = new BitSet();
        BitSet repeated = new BitSet();
        for (int step = 0; step < path.length; step++) {
            repeated.set(step, seen.get(path[step]));
            seen.set(path[step]);
        }
        return repeated;
    }
}
