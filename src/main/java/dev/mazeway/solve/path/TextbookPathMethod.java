package dev.mazeway.solve.path;

import dev.mazeway.graph.GraphProblem;
import dev.mazeway.graph.Landmarks;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.maze.Names;
import dev.mazeway.search.GraphSearch;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchAlgorithm;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.method.Feature;
import dev.mazeway.solve.method.Method;
import dev.mazeway.solve.method.ResolvedQuery;
import dev.mazeway.solve.method.StepReader;
import dev.mazeway.solve.method.Textbook;
import dev.mazeway.solve.world.Estimate;
import dev.mazeway.solve.world.World;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Supplier;

/** A path by one of the textbook's algorithms. For {@code auto} that is A* if the heuristic is consistent, and else uniform-cost search. */
public record TextbookPathMethod(Algorithm algorithm) implements Method {
    private static final Set<Feature> FEATURES = EnumSet.of(
            Feature.SEVERAL_STARTS,
            Feature.MANY_GOALS,
            Feature.GOAL_RADIUS,
            Feature.BESIDE,
            Feature.NO_EXIT,
            Feature.PATH_HEURISTIC);

    @Override
    public Set<Feature> features() {
        Set<Feature> features = Textbook.features(algorithm);
        features.addAll(FEATURES);
        return features;
    }

    @Override
    public Search prepare(ResolvedQuery query) {
        return prepare(
                query, query.world().estimate(query.strategy(), query.goals().nodes()));
    }

    /** The same with the greater of the usual heuristic and the landmarks' bound. */
    Search prepare(ResolvedQuery query, Landmarks landmarks) {
        Estimate usual = query.world().estimate(query.strategy(), query.goals().nodes());
        Heuristic bound = landmarks.heuristic(query.targets());
        return prepare(
                query,
                new Estimate(Landmarks.NAME, usual.toward().andThen(bound::max), usual.quality(), usual.check()));
    }

    private Search prepare(ResolvedQuery query, Estimate estimate) {
        Algorithm runs = algorithm != Algorithm.AUTO
                ? algorithm
                : estimate.quality() == Estimate.Quality.CONSISTENT ? Algorithm.ASTAR : Algorithm.UCS;
        return (context, solution) -> {
            solution.name(Names.of(runs), runs.usesHeuristic() ? estimate.name() : null);
            solution.heuristicCheck = estimate.check();
            World world = query.world();
            NodeSet ends = query.zones().ends(context);
            GraphProblem plain = world.pathProblem(query.starts(), ends);
            Supplier<Heuristic> heuristic = () -> heuristic(query, estimate, ends, plain);
            GraphProblem problem = solution.configure(
                    plain,
                    new StepReader(
                            runs,
                            plain::nodeOf,
                            state -> null,
                            world.textbookRules().costScale()),
                    heuristic);
            SearchAlgorithm search = Textbook.algorithm(runs, query, heuristic);
            boolean findsLeastCost = query.strategy()
                    .findsLeastCost(
                            world.graph().hasOneEdgeCost()
                                    && !query.query().agent().paysForTurns(),
                            estimate.isFit(query.strategy().convention()));
            if (query.objective().partial() || query.features().contains(Feature.MAX_COST)) {
                new LimitedPathSearch(query, context, solution).run((GraphSearch) search, problem, findsLeastCost);
            } else {
                solution.result(search.search(problem, context), problem, findsLeastCost);
            }
        };
    }

    private static Heuristic heuristic(ResolvedQuery query, Estimate estimate, NodeSet ends, GraphProblem problem) {
        // If no node ends the search, heading for the goals is still the way to a good partial path.
        Heuristic overNodes = estimate.toward()
                .apply(ends.nodes().length > 0 ? ends.nodes() : query.goals().nodes());
        // Turns only add cost, so a heuristic that ignores them stays consistent.
        return query.query().agent().paysForTurns() ? state -> overNodes.estimate(problem.nodeOf(state)) : overNodes;
    }
}
