package dev.mazeway.solve.method;

import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.OverBudget;
import dev.mazeway.solve.Job;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.world.World;

/** Finds a path or a tour. Having none, or running out of budget, is a solution like any other. */
public record SearchJob(World.Factory worlds, Query query) implements Job<Solution> {
    @Override
    public Solution run(SearchContext context) {
        try {
            ResolvedQuery resolved = ResolvedQuery.of(query, worlds, context);
            Method.Search search = Methods.choose(resolved);
            SolutionBuilder builder = new SolutionBuilder(resolved, context);
            context.beginSearch(query.output().traceLimit());
            builder.withinBudget(() -> search.run(context, builder));
            Solution solution = builder.build();
            context.keep(solution.bytes());
            resolved.world().tables().reportMissed(solution.statistics().elapsedNanos());
            return solution;
        } catch (OverBudget stop) {
            return Solution.overBudget(query, stop.kind());
        }
    }
}
