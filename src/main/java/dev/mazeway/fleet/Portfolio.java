package dev.mazeway.fleet;

import dev.mazeway.fleet.first.Lacam;
import dev.mazeway.fleet.first.PebbleShifting;
import dev.mazeway.fleet.improve.LargeNeighbourhoodSearch;
import dev.mazeway.fleet.improve.PrioritizedPlanning;
import dev.mazeway.fleet.model.Distances;
import dev.mazeway.fleet.model.Incumbent;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Work;
import dev.mazeway.fleet.proof.ConflictBasedSearch;
import dev.mazeway.fleet.proof.JointAStar;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shares out the work among the methods: first some plan, then its improvement and its proof in turns. */
final class Portfolio {
    /** The expansions that an effort of 1 buys, for any fleet and for each of its agents. */
    private static final long BASE_WORK = 5_000_000;

    private static final long WORK_PER_AGENT = 10_000;

    /** Each round of looking for a first plan may do twice the work of the one before. */
    private static final int ROUNDS = 7;

    /** A first plan is poor if it costs this many times the lower bound, as after LaCAM has wandered for long. */
    private static final int POOR_PLAN_RATIO = 10;

    private static final int POOR_PLAN_WORK_FACTOR = 4;
    private static final int FIRST_TURNS_PER_UNIT = 128;
    private static final int TURN_GROWTH = 5;
    private static final int MAX_GAP_TO_PROVE = 80;

    /** The fleet, in which every agent has a goal. */
    private final Instance instance;

    /** If the goals were assigned, the instance in which any agent may take any. */
    private final @Nullable Instance squad;

    private final Distances.Factory tables;
    private final Incumbent best;
    private final Work work;
    private final SearchContext context;
    private final long unit;
    private boolean lackedMemory;

    Portfolio(Instance instance, @Nullable Instance squad, Distances.Factory tables, Incumbent best, Work work) {
        this.instance = instance;
        this.squad = squad;
        this.tables = tables;
        this.best = best;
        this.work = work;
        this.context = work.context();
        this.unit = BASE_WORK + WORK_PER_AGENT * instance.agents();
    }

    /** Leaves its results in the incumbent. It throws {@link OverBudget} if the budget kept it from doing better. */
    void run(double effort) {
        best.raiseLowerBound(instance.lowerBound());
        if (squad == null) {
            findFirstPlan();
        } else {
            findFirstPlanForSquad();
        }
        if (best.hasPlan()) {
            // The best plan outlives the method that found it, and is copied for the improvement or for the result.
            context.reserve(best.cost() + instance.agents(), 2 * Integer.BYTES);
            if (effort > 0 && !best.isProved()) {
                spend(effort);
            }
        }
        if (lackedMemory && !best.isProved()) {
            throw new OverBudget(Budget.Kind.MEMORY);
        }
    }

    /** Runs a method and frees its memory. If it needs too much, the other methods may still manage. */
    private void attempt(Runnable method) {
        try {
            context.runScoped(method);
        } catch (OverBudget e) {
            if (e.kind() != Budget.Kind.MEMORY) {
                throw e;
            }
            lackedMemory = true;
        }
    }

    private void spend(double effort) {
        if (JointAStar.isTiny(instance)) {
            searchJointly(Long.MAX_VALUE);
            return;
        }
        long allowance = (long) (effort * (double) unit);
        long limit = work.spent() + allowance;
        if (best.cost() > POOR_PLAN_RATIO * best.lowerBound()) {
            // Small changes cannot mend such a plan, so a new one is worth work beyond the allowance.
            planByPriority(POOR_PLAN_WORK_FACTOR * Math.min(allowance, unit));
            limit = work.spent() + allowance;
        } else {
            planByPriority(Math.min(allowance * 2 / 3, 2 * unit));
        }
        improveAndProve(limit);
    }

    /** LaCAM is quick and complete, but can stall in one-way aisles, where prioritized planning does well. */
    private void findFirstPlan() {
        long allowance = firstAllowance();
        for (int round = 0; round < ROUNDS && lacksAnswer(); round++, allowance *= 2) {
            searchConfigurations(best, allowance);
            if (lacksAnswer() && JointAStar.isSmall(instance)) {
                searchJointly(JointAStar.isTiny(instance) ? Long.MAX_VALUE : allowance);
            }
            if (lacksAnswer()) {
                planByPriority(2 * allowance);
            }
        }
    }

    /** Shifting always finds a plan. LaCAM's is often cheaper, but its failure says nothing about other assignments. */
    private void findFirstPlanForSquad() {
        attempt(() -> best.offer(new PebbleShifting(instance, work).plan()));
        if (!best.isProved()) {
            Incumbent forAssignment = new Incumbent();
            searchConfigurations(forAssignment, firstAllowance());
            if (forAssignment.hasPlan()) {
                best.offer(forAssignment.paths());
            }
        }
    }

    /** Enough for every agent to move in each tick of a plan several times as long as the longest trip. */
    private long firstAllowance() {
        long longest = IntStream.range(0, instance.agents())
                .map(instance::tripLength)
                .max()
                .orElse(0);
        return 100_000 + instance.agents() * (6 * longest + 200);
    }

    private boolean lacksAnswer() {
        return !best.hasPlan() && !best.isUnsolvable();
    }

    private void searchConfigurations(Incumbent incumbent, long allowance) {
        attempt(() -> new Lacam(instance, work).search(incumbent, allowance));
    }

    private void searchJointly(long allowance) {
        attempt(() -> new JointAStar(squad == null ? instance : squad, best, work).search(allowance));
    }

    private void planByPriority(long allowance) {
        attempt(() -> new PrioritizedPlanning(instance, work).plan(best, allowance));
    }

    private void improveAndProve(long limit) {
        if (!best.isProved() && JointAStar.isSmall(instance)) {
            searchJointly(Math.min(unit, limit - work.spent()) / 4);
        }
        if (best.isProved()) {
            return;
        }
        // In a squad, the goals at which the best plan ends may differ from the assigned ones.
        int[] goals = Arrays.stream(best.paths())
                .mapToInt(path -> path[path.length - 1])
                .toArray();
        LargeNeighbourhoodSearch improvement =
                new LargeNeighbourhoodSearch(instance.withDistances(tables.toEach(goals)), best, work);
        // A good plan lets the proof drop more nodes, but an easy proof should not wait long for one. Each turn is
        // therefore several times as long as the one before, and begins the proof afresh.
        for (long turn = unit / FIRST_TURNS_PER_UNIT; work.spent() < limit && !best.isProved(); turn *= TURN_GROWTH) {
            improvement.improve(Math.min(turn, limit - work.spent()));
            if (isWorthProving()) {
                long allowance = Math.min(3 * turn, (limit - work.spent()) * 3 / 4);
                attempt(() -> new ConflictBasedSearch(instance, best, work, allowance).search());
            }
        }
    }

    /** Conflict-based search knows only one assignment, and its tree grows exponentially with the gap to close. */
    private boolean isWorthProving() {
        return squad == null && !best.isProved() && best.cost() - best.lowerBound() <= MAX_GAP_TO_PROVE;
    }
}
