package dev.mazeway.solve.path;

import dev.mazeway.graph.Costs;
import dev.mazeway.graph.GraphProblem;
import dev.mazeway.graph.NodeSet;
import dev.mazeway.search.GraphSearch;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.SearchResult;
import dev.mazeway.search.Status;
import dev.mazeway.search.UniformCostSearch;
import dev.mazeway.search.memory.SearchTree;
import dev.mazeway.solve.Job;
import dev.mazeway.solve.method.Feature;
import dev.mazeway.solve.method.ResolvedQuery;
import dev.mazeway.solve.method.SolutionBuilder;
import java.util.function.IntToDoubleFunction;

/** Runs a search for a path that has a {@code maxCost}, or that may be {@code partial}. Both need to look into its search tree. */
record LimitedPathSearch(ResolvedQuery query, SearchContext context, SolutionBuilder solution) {
    void run(GraphSearch search, GraphProblem problem, boolean findsLeastCost) {
        SearchTree tree = context.newTree(problem.stateCount());
        solution.withinBudget(
                () -> solution.result(withinCost(search, problem, tree, context), problem, findsLeastCost));
        // A path of no steps can still pay for a turn to the goal's heading.
        if (solution.path != null
                && Costs.exceeds(solution.path.cost(), query.objective().maxCost())) {
            solution.path = null;
            solution.fellShort(Status.CUTOFF);
        }
        if (solution.path != null || !query.objective().partial()) {
            return;
        }
        if (solution.exhausted == null && isBounded()) {
            // A weighted search, or the turn at a goal, may have hidden cells that lie within the bound.
            GraphProblem withoutGoal = query.world().pathProblem(query.starts(), new NodeSet());
            tree.clear();
            solution.withinBudget(
                    () -> withinCost(new UniformCostSearch(), withoutGoal, tree, context.uncounted(Long.MAX_VALUE)));
            goNearest(withoutGoal, tree);
        } else {
            goNearest(problem, tree);
        }
    }

    private boolean isBounded() {
        return query.features().contains(Feature.MAX_COST);
    }

    private SearchResult withinCost(GraphSearch search, SearchProblem problem, SearchTree tree, SearchContext counted) {
        double maxCost = Costs.upTo(
                query.objective().maxCost() * query.world().textbookRules().costScale());
        return (isBounded() ? new CostLimitedSearch(search, maxCost) : search).search(problem, tree, counted);
    }

    private void goNearest(GraphProblem problem, SearchTree tree) {
        IntToDoubleFunction distance =
                query.world().geometry().distanceTo(query.goals().nodes(), context.withOvertime(Job.SETUP_NANOS));
        tree.nearest(state -> distance.applyAsDouble(problem.nodeOf(state)))
                .ifPresent(node -> solution.path = problem.pathOf(SearchResult.found(node, tree, problem)));
    }
}
