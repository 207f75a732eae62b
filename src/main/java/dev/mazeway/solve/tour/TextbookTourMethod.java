package dev.mazeway.solve.tour;

import dev.mazeway.graph.States;
import dev.mazeway.maze.Names;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchAlgorithm;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.HeuristicType;
import dev.mazeway.solve.method.ResolvedQuery;
import dev.mazeway.solve.method.SolutionBuilder;
import dev.mazeway.solve.method.StepReader;
import dev.mazeway.solve.method.Textbook;
import dev.mazeway.tour.Reachability;
import dev.mazeway.tour.TourHeuristics;
import dev.mazeway.tour.TourProblem;
import dev.mazeway.tour.TourSpec;
import java.util.Objects;
import java.util.function.Supplier;

/** A tour by one of the textbook's algorithms, over states that hold the goals left. */
public final class TextbookTourMethod extends TourMethod {
    private final Algorithm algorithm;

    public TextbookTourMethod(Algorithm algorithm) {
        super(Textbook.features(algorithm));
        this.algorithm = algorithm;
    }

    @Override
    void name(ResolvedQuery query, TourSpec spec, SolutionBuilder solution) {
        solution.name(Names.of(algorithm), algorithm.usesHeuristic() ? Names.of(heuristicType(query)) : null);
    }

    @Override
    void search(ResolvedQuery query, Reachability reach, SearchContext context, SolutionBuilder solution) {
        TourProblem problem = new TourProblem(reach.spec(), context);
        Supplier<Heuristic> heuristic = () -> switch (heuristicType(query)) {
            case MST -> new TourHeuristics(problem, context)::spanningTree;
            case FARTHEST -> new TourHeuristics(problem, context)::farthest;
            default -> Heuristic.ZERO;
        };
        SearchAlgorithm search = Textbook.algorithm(algorithm, query, heuristic);
        States states = query.world().states();
        StepReader steps = new StepReader(
                algorithm,
                state -> states.nodeOf(reach.spec().real(problem.nodeOf(state))),
                problem::countGoalsLeft,
                1);
        solution.result(
                search.search(solution.configure(problem, steps, heuristic), context),
                problem,
                query.strategy().findsLeastCost(reach.spec().graph().hasOneEdgeCost(), true));
    }

    private static HeuristicType heuristicType(ResolvedQuery query) {
        return Objects.requireNonNullElse(query.strategy().heuristic(), HeuristicType.MST);
    }
}
