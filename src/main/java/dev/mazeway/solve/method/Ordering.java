package dev.mazeway.solve.method;

import dev.mazeway.graph.GraphProblem;
import dev.mazeway.graph.OrderedProblem;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.frontier.TieBreak;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.NodeOrder;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.world.TextbookRules;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.LongToIntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a textbook search breaks ties and orders successors, as its query asks. */
record Ordering(
        @Nullable TieBreak tieBreak, LongToIntFunction nameRank, Supplier<Heuristic> heuristic, Query.Ties asked) {

    static Ordering of(ResolvedQuery query, StepReader reader, Supplier<Heuristic> heuristic) {
        Query.Ties ties = query.strategy().ties();
        TextbookRules rules = query.world().textbookRules();
        // Whoever orders a graph's successors expects the first of them to be explored first.
        TieBreak usual = ties.nodeOrder() != null
                ? TieBreak.OLDEST
                : reader.algorithm() == Algorithm.ASTAR ? rules.aStarTies() : null;
        IntUnaryOperator rank = ties.tieBreak() == TieBreak.NAME || ties.nodeOrder() != null
                ? rules.nameRanks().get()
                : node -> 0;

        return new Ordering(
                ties.tieBreak() == null ? usual : ties.tieBreak(),
                state -> rank.applyAsInt(reader.nodeOf().applyAsInt(state)),
                heuristic,
                ties);
    }

    GraphProblem applyTo(GraphProblem problem, SearchContext context) {
        return asked.ordersSuccessors() ? new OrderedProblem(problem, successorOrder(), context) : problem;
    }

    private Comparator<OrderedProblem.Successor> successorOrder() {
        Comparator<OrderedProblem.Successor> byName =
                Comparator.comparingInt(next -> nameRank.applyAsInt(next.state()));
        return switch (Objects.requireNonNullElse(asked.nodeOrder(), NodeOrder.EDGES)) {
            case EDGES -> Comparator.comparingInt(next -> asked.placeOf(next.action()));
            case NAME -> byName;
            case REVERSE_NAME -> byName.reversed();
            case LOWEST_H -> byEstimate(heuristic.get()).thenComparing(byName);
        };
    }

    private static Comparator<OrderedProblem.Successor> byEstimate(Heuristic h) {
        return Comparator.comparingDouble(next -> h.estimate(next.state()));
    }
}
