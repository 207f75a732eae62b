package dev.mazeway.tour;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.graph.Path;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.OverBudget;
import dev.mazeway.tour.matrix.DistanceMatrix;
import dev.mazeway.tour.matrix.Finish;
import dev.mazeway.tour.matrix.Stops;
import dev.mazeway.tour.order.HeldKarp;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A tour in stages. Where one stage ends decides what the next costs, so a proof works backwards: Held-Karp on each stage,
 * from every node at which the stage before may end, with the cost of the later stages as its finish. If some stage is too
 * large for that, the stages are solved in turn, each as a tour that leads on toward the next.
 */
record StagedTour(Reachability reach, TourSpec spec, double effort, SearchContext context) {
    /** A node at which a stage may begin, with its order of stops. */
    private static final int BYTES_PER_ORIGIN = 160;

    /** The entrances of the next stage that a stage may head for. */
    private static final int MAX_HEADED_FOR = 100;

    /** A stage's stops, of which the first so many are the nodes at which it may begin. */
    private record Stage(Stops stops, int origins) {}

    Tour search() {
        // With one goal in each stage there is no order to choose, and the proof is the quickest way to any tour.
        boolean isOrdered = spec.stageCount() == spec.goals().count();
        List<Stage> stages = provableStages();
        Path first = isOrdered && stages != null
                ? null
                : ClosestGoal.searchBelow(Double.POSITIVE_INFINITY, spec, context.uncounted(Long.MAX_VALUE))
                        .orElse(null);
        Tour best = unproved(ClosestGoal.NAME, first, TourBound.ofFarthestGoal(spec));
        if (first != null) {
            context.beginImproving();
        }
        try {
            if (stages != null) {
                return prove(stages);
            }
            Tour inTurn = unproved(AutomaticTour.LOCAL_SEARCH, inTurn(), TourBound.ofFarthestGoal(spec));
            best = inTurn.cost() < best.cost() ? inTurn : best;
            Path path = best.path();
            return path == null ? Tour.UNDECIDED : unproved(best.method(), path, boundBelow(path));
        } catch (OverBudget stop) {
            return best.stoppedBy(stop);
        }
    }

    /** The sum of a bound for each stage, wherever that begins; or else the way to the farthest goal. */
    private TourBound boundBelow(Path tour) {
        List<TourSpec.Visit> visits = spec.visits(tour.nodes(), context);
        double sum = 0;
        for (int stage = 0, from = 0; stage < spec.stageCount(); stage++) {
            int to = visits.get(spec.stageEnds()[stage] - 1).step();
            double walked = spec.graph()
                    .path(Arrays.copyOfRange(tour.nodes(), from, to + 1), Arrays.copyOfRange(tour.actions(), from, to))
                    .cost();
            int index = stage;
            sum += context.scoped(() -> boundOfStage(index, walked));
            from = to;
        }
        return new TourBound(
                Math.max(sum, context.scoped(() -> TourBound.costToFarthestGoal(spec, context))), spec.graph());
    }

    /** A later stage may begin deep inside a zone, so all nodes of the zones count as its stops. */
    private double boundOfStage(int stage, double walked) {
        int[] goals = goalsOf(stage)
                .filter(goal -> stage > 0 || !spec.goals().covers(goal, spec.start()))
                .toArray();
        if (goals.length < 2) {
            return 0;
        }
        Stops stops = Stops.of(
                spec.start(),
                goals.length,
                goal -> stage == 0 ? reach.entrances(goals[goal]) : reach.zone(goals[goal]),
                new int[0]);
        if (!stops.complete()) {
            return 0;
        }
        DistanceMatrix legs = DistanceMatrix.withinWork(
                spec.stage(stage, spec.start(), Finish.ANYWHERE).legsBetween(stops), context);
        if (stage > 0) {
            legs.startAnywhere();
        }
        return TourBound.byRelaxation(legs, walked, spec.graph(), context);
    }

    private static Tour unproved(String method, @Nullable Path path, TourBound bound) {
        return new Tour(method, path, path == null ? null : bound.reportedWith(path), null);
    }

    /** None if a stage is too large for a proof. */
    private @Nullable List<Stage> provableStages() {
        List<Stage> stages = new ArrayList<>();
        int[] origins = {spec.start()};
        for (int stage = 0; stage < spec.stageCount(); stage++) {
            int[] goals = goalsOf(stage).toArray();
            int[] ends = stage == spec.stageCount() - 1 ? reach.reachableEnds() : new int[0];
            int[] nodes = Stream.of(Arrays.stream(origins), entrancesOf(stage), Arrays.stream(ends))
                    .flatMapToInt(Function.identity())
                    .distinct()
                    .limit(Stops.MAX_ENTRANCES + 1)
                    .toArray();
            context.countWork((long) goals.length * nodes.length);
            Stops stops = new Stops(
                    nodes,
                    Arrays.stream(goals)
                            .mapToObj(
                                    goal -> stopsAt(nodes, node -> spec.goals().covers(goal, node)))
                            .toArray(int[][]::new),
                    stopsAt(nodes, new NodeSet(ends)::contains),
                    true);
            if (nodes.length > Stops.MAX_ENTRANCES
                    || (goals.length > AutomaticTour.maxProvable(spec.goals())
                            && !AutomaticTour.isQuickToProve(stops))) {
                return null;
            }
            context.reserve(nodes.length, BYTES_PER_ORIGIN);
            stages.add(new Stage(stops, origins.length));
            origins = Arrays.stream(stops.ofGoal())
                    .flatMapToInt(Arrays::stream)
                    .map(stop -> nodes[stop])
                    .distinct()
                    .toArray();
        }
        return stages;
    }

    private static int[] stopsAt(int[] nodes, IntPredicate isWanted) {
        return IntStream.range(0, nodes.length)
                .filter(stop -> isWanted.test(nodes[stop]))
                .toArray();
    }

    private IntStream goalsOf(int stage) {
        return IntStream.range(spec.firstGoalOf(stage), spec.stageEnds()[stage]);
    }

    private IntStream entrancesOf(int stage) {
        return goalsOf(stage).flatMap(goal -> Arrays.stream(reach.entrances(goal)));
    }

    private Tour prove(List<Stage> stages) {
        Deque<IntObjectHashMap<HeldKarp.Rest>> restsByOrigin = new ArrayDeque<>();
        Finish finish = spec.finish();
        DistanceMatrix lastLegs = null;
        for (int stage = stages.size() - 1; stage >= 0; stage--) {
            Stops stops = stages.get(stage).stops();
            DistanceMatrix.Request request =
                    spec.stage(stage, spec.start(), finish).legsBetween(stops);
            DistanceMatrix legs = lastLegs == null
                    ? DistanceMatrix.exact(request, context)
                    : context.scoped(() -> DistanceMatrix.exact(request, context));
            lastLegs = Objects.requireNonNullElse(lastLegs, legs);
            List<HeldKarp.Rest> rests = HeldKarp.fromEach(stages.get(stage).origins(), legs, context);
            IntObjectHashMap<HeldKarp.Rest> byOrigin = new IntObjectHashMap<>();
            IntStream.range(0, rests.size()).forEach(origin -> byOrigin.put(stops.nodes()[origin], rests.get(origin)));
            restsByOrigin.addFirst(byOrigin);
            finish = new Finish(
                    new int[0],
                    node -> byOrigin.containsKey(node) ? byOrigin.get(node).cost() : Double.POSITIVE_INFINITY);
        }
        if (Double.isInfinite(finish.cost().applyAsDouble(spec.start()))) {
            return Tour.none(AutomaticTour.HELD_KARP);
        }
        IntArrayList order = IntArrayList.from(spec.start());
        restsByOrigin.forEach(
                rests -> order.add(rests.get(order.get(order.size() - 1)).nodes()));
        if (!spec.finish().isAnywhere()) {
            DistanceMatrix legs = Objects.requireNonNull(lastLegs);
            order.add(legs.bestEnd(stopsAt(legs.stops().nodes(), node -> node == order.get(order.size() - 1))[0]));
        }
        return Tour.proved(AutomaticTour.HELD_KARP, PathBuilder.through(order.toArray(), spec, context));
    }

    /** None if one-way edges led it into a dead end. */
    private @Nullable Path inTurn() {
        PathBuilder tour = new PathBuilder(spec.start(), context);
        for (int stage = 0; stage < spec.stageCount(); stage++) {
            boolean isLast = stage == spec.stageCount() - 1;
            TourSpec part = spec.stage(
                    stage,
                    tour.end(),
                    isLast
                            ? spec.finish()
                            : Finish.at(sample(entrancesOf(stage + 1).distinct().toArray())));
            Path path = context.scoped(() -> solve(part));
            if (path == null) {
                return null;
            }
            int stepsBefore = tour.steps();
            tour.append(path);
            if (!isLast) {
                tour.cutAfter(stepsBefore
                        + part.visits(path.nodes(), context).stream()
                                .mapToInt(TourSpec.Visit::step)
                                .max()
                                .orElse(0));
            }
        }
        return tour.build(spec);
    }

    private @Nullable Path solve(TourSpec part) {
        Reachability ofPart = new Reachability(part, context);
        Tour tour = ofPart.allowsTour() ? AutomaticTour.search(ofPart, effort, context) : Tour.UNDECIDED;
        if (tour.exhausted() != null) {
            throw new OverBudget(tour.exhausted());
        }
        return tour.path();
    }

    private static int[] sample(int[] nodes) {
        int count = Math.min(MAX_HEADED_FOR, nodes.length);
        return IntStream.range(0, count)
                .map(index -> nodes[(int) ((long) index * nodes.length / count)])
                .toArray();
    }
}
