package dev.mazeway.graph;

import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchResult;
import dev.mazeway.search.Successors;
import java.util.Comparator;
import java.util.stream.IntStream;

/** A problem whose successors are sorted. Equal ones keep their usual order. */
public final class OrderedProblem implements GraphProblem {
    public record Successor(long state, int action, double cost) {}

    private final GraphProblem problem;
    private final Comparator<Successor> order;
    private final SearchContext context;
    private final Successors unordered = new Successors();

    public OrderedProblem(GraphProblem problem, Comparator<Successor> order, SearchContext context) {
        this.problem = problem;
        this.context = context;
        this.order = order;
    }

    @Override
    public void successors(long state, Successors out) {
        unordered.load(problem, state);
        context.countWork(unordered.count());
        IntStream.range(0, unordered.count())
                .mapToObj(i -> new Successor(unordered.state(i), unordered.action(i), unordered.stepCost(i)))
                .sorted(order)
                .forEachOrdered(next -> out.add(next.state(), next.action(), next.cost()));
    }

    @Override
    public GraphProblem reversed() {
        return new OrderedProblem((GraphProblem) problem.reversed(), order, context);
    }

    @Override
    public long[] initialStates() {
        return problem.initialStates();
    }

    @Override
    public boolean isGoal(long state) {
        return problem.isGoal(state);
    }

    @Override
    public long stateCount() {
        return problem.stateCount();
    }

    @Override
    public int nodeOf(long state) {
        return problem.nodeOf(state);
    }

    @Override
    public Path pathOf(SearchResult result) {
        return problem.pathOf(result);
    }
}
