package dev.mazeway.fleet;

import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.fleet.rules.PlanChecker;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plans routes without collisions for a fleet, and makes the sum of the agents' ticks of arrival small. The terms are those of Stern et al., "Multi-Agent Pathfinding: Definitions, Variants, and Benchmarks" (2019).
 *
 * <p>This class splits the fleet into {@link Part}s, lets those take turns, and checks the answer. A {@link Portfolio} runs the methods for each.
 */
public final class FleetPlanner {
    public static final double DEFAULT_EFFORT = 1;
    public static final double MAX_EFFORT = 100;

    /** The rounds of looking for a first plan. */
    private static final int ROUNDS = 7;

    /**
     * What is wanted of the planner.
     *
     * @param effort from 0, for the first plan found, to {@link #MAX_EFFORT}. The work after the first plan is in proportion to it, and ends early if the plan is proved optimal.
     * @param partial whether a plan for some agents will do if there is none for all
     */
    public record Aim(double effort, boolean partial) {}

    private final Fleet fleet;
    private final Aim aim;
    private final List<PartPlan> plans = new ArrayList<>();
    private boolean isUnsolvable;

    private FleetPlanner(Fleet fleet, Aim aim) {
        this.fleet = fleet;
        this.aim = aim;
    }

    /**
     * The same arguments give the same result, unless the context's budget runs out. That ends the planning with the best plan so far, and not with an exception. The memory charged to the context is released on return.
     */
    public static FleetResult plan(Fleet fleet, Aim aim, SearchContext context) {
        FleetPlanner planner = new FleetPlanner(fleet, aim);
        try {
            context.runScoped(() -> planner.search(context));
            boolean lackedMemory =
                    planner.plans.stream().anyMatch(plan -> plan.portfolio().lackedMemory());
            return planner.result(lackedMemory ? Budget.Kind.MEMORY : null);
        } catch (OverBudget stop) {
            return planner.result(stop.kind());
        }
    }

    private void search(SearchContext context) {
        for (Part part : context.scoped(() -> Part.split(fleet, context))) {
            PartPlan plan = new PartPlan(part, context);
            plans.add(plan);
            isUnsolvable |= plan.portfolio().isUnsolvable();
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (PartPlan plan : plans) {
                if (plan.portfolio().lacksAnswer() && (aim.partial() || !isUnsolvable)) {
                    plan.portfolio().seekPlan(round);
                    isUnsolvable |= plan.portfolio().isUnsolvable();
                }
            }
            // The later rounds may take all the time that is left.
            if (round == 0 && (aim.partial() || !isUnsolvable)) {
                plans.stream().filter(plan -> !plan.portfolio().hasPlan()).forEach(PartPlan::planPartially);
            }
        }
        if (aim.effort() > 0
                && (aim.partial()
                        || plans.stream().allMatch(plan -> plan.portfolio().hasPlan()))) {
            plans.stream()
                    .filter(plan -> plan.portfolio().hasPlan())
                    .forEach(plan -> plan.improve(aim.effort()
                            * plan.part().agents().length
                            / fleet.agents().size()));
        }
    }

    private FleetResult result(Budget.@Nullable Kind ranOut) {
        // An agent whose part was never prepared has no route yet.
        @Nullable Route[] routes = new Route[fleet.agents().size()];
        for (PartPlan plan : plans) {
            List<Route> own = plan.routes();
            IntStream.range(0, own.size()).forEach(agent -> routes[plan.part().agents()[agent]] = own.get(agent));
        }
        int[] unfinished = IntStream.range(0, routes.length)
                .filter(agent -> routes[agent] == null || !routes[agent].hasReached())
                .toArray();
        boolean isSent = (unfinished.length == 0 || aim.partial())
                && Arrays.stream(routes).allMatch(Objects::nonNull);
        List<Route> sent =
                isSent ? Arrays.stream(routes).map(Objects::requireNonNull).toList() : List.of();
        PlanChecker.check(fleet, sent);
        if (isUnsolvable) {
            return new FleetResult(
                    Status.UNREACHABLE,
                    aim.partial() ? ranOut : null,
                    sent,
                    0,
                    ofUnsolvable(PartPlan::unreachableAgents),
                    ofUnsolvable(PartPlan::stuckAgents));
        }
        long lowerBound =
                plans.stream().mapToLong(plan -> plan.portfolio().lowerBound()).sum();
        return unfinished.length == 0
                ? new FleetResult(Status.FOUND, ranOut, sent, lowerBound, new int[0], unfinished)
                : new FleetResult(
                        Status.OVER_BUDGET,
                        Objects.requireNonNullElse(ranOut, Budget.Kind.EXPANSIONS),
                        sent,
                        lowerBound,
                        new int[0],
                        unfinished);
    }

    private int[] ofUnsolvable(Function<PartPlan, IntStream> agents) {
        return plans.stream()
                .filter(plan -> plan.portfolio().isUnsolvable())
                .flatMapToInt(agents)
                .sorted()
                .toArray();
    }
}
