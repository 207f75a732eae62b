package dev.mazeway.fleet;

import dev.mazeway.fleet.model.Distances;
import dev.mazeway.fleet.model.Incumbent;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.PlanChecker;
import dev.mazeway.fleet.model.Roadmap;
import dev.mazeway.fleet.model.Work;
import dev.mazeway.fleet.squad.Squads;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plans paths without collisions for a fleet, and makes the sum of the agents' ticks of arrival small. The terms are
 * those of Stern et al., "Multi-Agent Pathfinding: Definitions, Variants, and Benchmarks" (2019). This class prepares
 * the problem and checks the answer, and {@link Portfolio} runs the methods.
 */
public final class FleetPlanner {
    public static final double DEFAULT_EFFORT = 1;
    public static final double MAX_EFFORT = 100;

    private final Fleet fleet;
    private final SearchContext context;
    private final Roadmap roadmap;
    private final Distances.Factory tables;
    private final int[] starts;
    private final int[] targets;

    private FleetPlanner(Fleet fleet, SearchContext context) {
        this.fleet = fleet;
        this.context = context;
        int[] goals = goalsOf(fleet, context);
        int[] sources = IntStream.concat(Arrays.stream(fleet.starts()), Arrays.stream(goals))
                .toArray();
        roadmap = new Roadmap(fleet.graph(), sources, context);
        tables = new Distances.Factory(roadmap, context);
        starts = roadmap.fromGraph(fleet.starts());
        targets = roadmap.fromGraph(goals);
    }

    /**
     * The same arguments give the same result, unless the context's budget runs out. That ends the planning with the
     * best plan so far, and not with an exception. The memory charged to the context is released on return.
     *
     * @param effort from 0, for the first plan found, to {@link #MAX_EFFORT}. The work after the first plan is in
     *     proportion to it, and ends early if the plan is proved optimal.
     */
    public static FleetResult plan(Fleet fleet, double effort, SearchContext context) {
        if (!(effort >= 0 && effort <= MAX_EFFORT)) {
            throw new IllegalArgumentException("The effort must be from 0 to 100, not " + effort);
        }
        try {
            return context.scoped(() -> new FleetPlanner(fleet, context).plan(effort));
        } catch (OverBudget e) {
            return overBudget(e.kind(), 0);
        }
    }

    /**
     * The bytes that the distance tables need if all open nodes can be reached: two for each open node and goal in use,
     * or a squad's matrix of distances if that is larger. It visits no node. Planning also needs about 150
     * bytes for each open node, and room for its searches.
     */
    public static long tableBytes(Fleet fleet) {
        long tableBytes = Character.BYTES * fleet.graph().openNodeCount();
        if (fleet.targets() instanceof Targets.Own own) {
            return tableBytes * Arrays.stream(own.goals()).distinct().count();
        }
        long agents = fleet.starts().length;
        long goals = fleet.targets() instanceof Targets.AnyOf any ? any.goals().length : agents;
        return tableBytes + agents * Math.max(tableBytes, Integer.BYTES * goals);
    }

    private static int[] goalsOf(Fleet fleet, SearchContext context) {
        Targets targets = fleet.targets();
        if (targets instanceof Targets.GatherAt gather) {
            return Squads.nearest(fleet.graph(), gather.node(), fleet.starts().length, context);
        }
        return targets instanceof Targets.Own own ? own.goals() : ((Targets.AnyOf) targets).goals();
    }

    private FleetResult plan(double effort) {

        boolean squad = !(fleet.targets() instanceof Targets.Own);
        Instance asked = instance(squad ? tablesToAny(targets) : tables.toEach(targets));
        int[] unreachable = IntStream.range(0, starts.length)
                .filter(agent -> asked.tripLength(agent) == Distances.UNREACHABLE)
                .toArray();
        if (unreachable.length > 0) {
            return unsolvable(unreachable);
        }
        if (!squad) {
            return solve(asked, null, effort);
        }
        return context.scoped(() -> Squads.assign(starts, targets, tables, context))
                .map(goals -> solve(instance(tables.toEach(goals)), asked, effort))
                .orElseGet(FleetPlanner::unsolvable);
    }

    private Distances[] tablesToAny(int[] goals) {
        Distances[] distances = new Distances[starts.length];
        Arrays.fill(distances, tables.to(goals));
        return distances;
    }

    private Instance instance(Distances[] distances) {
        Rules rules = fleet.rules();
        return new Instance(roadmap, starts, distances, rules.atGoal() == AtGoal.STAY, rules.following());
    }

    private FleetResult solve(Instance assigned, @Nullable Instance squad, double effort) {
        PlanChecker checker = new PlanChecker(squad == null ? assigned : squad, context);
        Incumbent best = new Incumbent();
        Budget.@Nullable Kind ranOut = null;
        try {
            new Portfolio(assigned, squad, tables, best, new Work(context)).run(effort);
        } catch (OverBudget e) {
            ranOut = e.kind();
        }
        if (best.isUnsolvable()) {
            return unsolvable();
        }
        if (!best.hasPlan()) {
            return overBudget(ranOut == null ? Budget.Kind.EXPANSIONS : ranOut, best.lowerBound());
        }
        checker.check(best.paths());
        int[][] paths = Arrays.stream(best.paths()).map(roadmap::toGraph).toArray(int[][]::new);
        return new FleetResult(Status.FOUND, ranOut, paths, best.lowerBound(), new int[0]);
    }

    private static FleetResult unsolvable(int... unreachableAgents) {
        return new FleetResult(Status.UNREACHABLE, null, new int[0][], 0, unreachableAgents);
    }

    private static FleetResult overBudget(Budget.Kind kind, long lowerBound) {
        return new FleetResult(Status.OVER_BUDGET, kind, new int[0][], lowerBound, new int[0]);
    }
}
