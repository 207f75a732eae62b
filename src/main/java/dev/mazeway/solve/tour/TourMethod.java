package dev.mazeway.solve.tour;

import dev.mazeway.graph.Graph;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.graph.Path;
import dev.mazeway.graph.States;
import dev.mazeway.graph.hierarchy.Buckets;
import dev.mazeway.graph.hierarchy.ContractionHierarchy;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Status;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.method.Feature;
import dev.mazeway.solve.method.Method;
import dev.mazeway.solve.method.ResolvedQuery;
import dev.mazeway.solve.method.SolutionBuilder;
import dev.mazeway.solve.world.Geometry;
import dev.mazeway.solve.world.World;
import dev.mazeway.tour.Reachability;
import dev.mazeway.tour.SeveralStarts;
import dev.mazeway.tour.Tour;
import dev.mazeway.tour.TourSpec;
import dev.mazeway.tour.matrix.DistanceMatrix;
import dev.mazeway.tour.matrix.Finish;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** What all methods for tours share: they first check that every goal is within reach, and end by listing the visits. */
abstract class TourMethod implements Method {
    private final Set<Feature> features = EnumSet.of(
            Feature.SEVERAL_STARTS,
            Feature.BESIDE,
            Feature.RETURN_TO_START,
            Feature.END,
            Feature.STAGES,
            Feature.TURN_COST,
            Feature.GOAL_RADIUS,
            Feature.TOUR_HEURISTIC);

    TourMethod(Collection<Feature> more) {
        features.addAll(more);
        features.retainAll(Feature.OF_TOURS);
    }

    /** Names the method in the solution. */
    abstract void name(ResolvedQuery query, TourSpec spec, SolutionBuilder solution);

    abstract void search(ResolvedQuery query, Reachability reach, SearchContext context, SolutionBuilder solution);

    @Override
    public final Set<Feature> features() {
        return features;
    }

    @Override
    public final Search prepare(ResolvedQuery query) {
        TourSpec spec = specOf(query);
        return (context, solution) -> {
            name(query, spec, solution);
            Reachability reach = new Reachability(spec, context);
            int[] unreachable = reach.unreachableGoals();
            solution.unreachableGoals = Arrays.stream(unreachable)
                    .boxed()
                    .flatMap(query.goals()::named)
                    .distinct()
                    .toList();
            if (unreachable.length == 0) {
                solve(query, reach, context, solution);
            } else if (query.objective().partial()) {
                ResolvedQuery rest = query.without(unreachable);
                solve(rest, new Reachability(specOf(rest), context), context, solution);
                solution.fellShort(Status.UNREACHABLE);
            }
        };
    }

    private void solve(ResolvedQuery query, Reachability reach, SearchContext context, SolutionBuilder solution) {
        TourSpec spec = reach.spec();
        States states = query.world().states();
        solution.nodeOfState = state -> states.nodeOf(spec.real(spec.nodeOf(state)));
        if (reach.allowsTour()) {
            search(query, reach, context, solution);
        }
        Path found = solution.path;
        if (found == null) {
            return;
        }
        // If the overtime runs out too, a tour without its visits is no answer.
        solution.path = null;
        SearchContext overtime = Tour.overtime(context);
        Path tour = spec.real(found);
        Path path = query.wantsStraightening()
                ? straightened(tour, spec, query.world().geometry(), overtime)
                : tour;
        solution.visits = spec.visits(path.nodes(), overtime).stream()
                .flatMap(visit -> query.goals()
                        .named(visit.goal())
                        .map(goal -> new Solution.Visit(goal.node(), goal.name(), visit.step())))
                .toList();
        // Edges that cost nothing can lead on past the last visit.
        int lastVisit =
                solution.visits.stream().mapToInt(Solution.Visit::step).max().orElse(0);
        solution.path = states.overNodes(query.tourEnds().length == 0 ? path.upTo(lastVisit) : path);
        Double bound = solution.lowerBound;
        if (bound != null) {
            solution.lowerBound =
                    bound >= found.cost() ? tour.cost() : Math.max(0, bound - (found.cost() - tour.cost()));
        }
    }

    /** Each leg is straightened on its own. A tour that would then pass its last goal sooner stays as it is. */
    private static Path straightened(Path tour, TourSpec spec, Geometry geometry, SearchContext context) {
        BitSet visits = visitSteps(tour, spec, context);
        Path straight = geometry.straightened(tour, visits::get, node -> false);
        return visitSteps(straight, spec, context).length() == visits.length() ? straight : tour;
    }

    private static BitSet visitSteps(Path tour, TourSpec spec, SearchContext context) {
        BitSet steps = new BitSet();
        spec.visits(tour.nodes(), context).forEach(visit -> steps.set(visit.step()));
        return steps;
    }

    private static TourSpec specOf(ResolvedQuery query) {
        States states = query.world().states();
        boolean paysForTurns = query.query().agent().paysForTurns();
        TourSpec spec = new TourSpec(
                states.startAt(query.starts()[0]),
                states.goals(query.zones()),
                query.goals().stageEnds(),
                paysForTurns
                        ? new Finish(states.statesAt(query.tourEnds()), states::finishCost)
                        : Finish.at(query.tourEnds()),
                paysForTurns ? (targets, context) -> OneToMany.byDijkstra(states.graph(), context) : legSearch(query));
        boolean hasChoice = query.starts().length > 1 && query.zones().count() + query.tourEnds().length > 0;
        return hasChoice
                ? SeveralStarts.of(
                        spec, Arrays.stream(query.starts()).map(states::startAt).toArray())
                : spec;
    }

    private static OneToMany.Factory legSearch(ResolvedQuery query) {
        World world = query.world();
        Graph graph = world.graph();
        // The last bits of a leg can steer the local search to another tour, so only exact legs may come from a table.
        Optional<ContractionHierarchy> hierarchy = query.strategy().algorithm() == Algorithm.AUTO
                        && !world.hasBlockedNodes()
                        && suitsBuckets(graph, query.zones().count())
                        && ContractionHierarchy.mayHaveExactSums(graph)
                ? world.tables().hierarchy().filter(ContractionHierarchy::hasExactSums)
                : Optional.empty();
        return (stops, context) -> hierarchy.isPresent() && suitsBuckets(graph, stops.length)
                ? Buckets.to(stops, hierarchy.get(), context)
                : world.fastSearches().oneToMany(graph, context);
    }

    private static boolean suitsBuckets(Graph graph, int stops) {
        return stops <= Buckets.MAX_TARGETS
                && DistanceMatrix.searchesFromEach(graph, stops)
                && Buckets.areQuicker(graph, stops, stops);
    }
}
