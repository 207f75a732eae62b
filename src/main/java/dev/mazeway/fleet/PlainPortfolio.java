package dev.mazeway.fleet;

import dev.mazeway.fleet.first.Lacam;
import dev.mazeway.fleet.first.PebbleShifting;
import dev.mazeway.fleet.improve.LargeNeighbourhoodSearch;
import dev.mazeway.fleet.improve.PrioritizedPlanning;
import dev.mazeway.fleet.model.Distances;
import dev.mazeway.fleet.model.Incumbent;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Portfolio;
import dev.mazeway.fleet.model.Roadmap;
import dev.mazeway.fleet.model.Work;
import dev.mazeway.fleet.proof.ConflictBasedSearch;
import dev.mazeway.fleet.proof.JointAStar;
import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.fleet.squad.Squads;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Plans for agents that take one tick for each step and make no stops: first some plan, then its improvement and its proof in
 * turns. It keeps a table of the whole part for each goal.
 */
final class PlainPortfolio implements Portfolio {
    /** The expansions that an effort of 1 buys, for any fleet and for each of its agents. */
    private static final long BASE_WORK = 5_000_000;

    private static final long WORK_PER_AGENT = 10_000;

    /** A first plan is poor if it costs this many times the lower bound, as after LaCAM has wandered for long. */
    private static final int POOR_PLAN_RATIO = 10;

    private static final int POOR_PLAN_WORK_FACTOR = 4;
    private static final int FIRST_TURNS_PER_UNIT = 128;
    private static final int TURN_GROWTH = 5;
    private static final int MAX_GAP_TO_PROVE = 80;

    private final Fleet fleet;
    private final Work work;
    private final SearchContext context;
    private final Distances.Factory tables;
    private final Incumbent best = new Incumbent();
    private final long unit;

    /** The fleet as it was asked for, in which an agent of a squad may take any goal. */
    private final Instance asked;

    /** The same, once every agent has one goal. */
    private Instance instance;

    PlainPortfolio(Part part, Work work) {
        this.fleet = part.fleet();
        this.work = work;
        this.context = work.context();
        this.unit = BASE_WORK + WORK_PER_AGENT * fleet.agents().size();
        Roadmap roadmap = new Roadmap(fleet.graph(), part.sortedNodes(), context);
        this.tables = new Distances.Factory(roadmap, context);
        Distances[] distances = new Distances[fleet.agents().size()];
        if (fleet.isSquad()) {
            Arrays.fill(
                    distances,
                    tables.to(roadmap.fromGraph(fleet.agents().get(0).goal().nodes())));
        } else {
            distances = tables.toEach(roadmap.fromGraph(fleet.agents().stream()
                    .mapToInt(agent -> agent.goal().nodes()[0])
                    .toArray()));
        }
        this.asked = new Instance(
                roadmap,
                roadmap.fromGraph(fleet.starts()),
                distances,
                fleet.rules().stays(true),
                fleet.rules().following());
        this.instance = asked;
    }

    @Override
    public int[] prepare() {
        int[] unreachable = IntStream.range(0, asked.agents())
                .filter(agent -> asked.tripLength(agent) == Distances.UNREACHABLE)
                .toArray();
        if (unreachable.length > 0) {
            best.markUnsolvable();
        } else if (fleet.isSquad()) {
            assignGoals();
        } else {
            best.raiseLowerBound(asked.lowerBound());
        }
        return unreachable;
    }

    private void assignGoals() {
        int[] goals = asked.roadmap().fromGraph(fleet.agents().get(0).goal().nodes());
        IntFunction<int[]> distances = agent ->
                Arrays.stream(goals).map(tables.from(asked.starts()[agent])::at).toArray();
        context.scoped(() -> Squads.assign(asked.agents(), goals.length, distances, context))
                .ifPresentOrElse(
                        chosen -> {
                            instance = asked.withDistances(tables.toEach(Arrays.stream(chosen)
                                    .map(goal -> goals[goal])
                                    .toArray()));
                            best.raiseLowerBound(instance.lowerBound());
                        },
                        best::markUnsolvable);
    }

    @Override
    public void seekPlan(int round) {
        if (fleet.isSquad()) {
            findFirstPlanForSquad();
        } else {
            findFirstPlan(firstAllowance() << round);
        }
        // The best plan outlives the method that found it, and is copied for the improvement or for the result.
        context.reserve(best.hasPlan() ? best.cost() + instance.agents() : 0, 2 * Integer.BYTES);
    }

    @Override
    public void improve(double effort) {
        if (!best.isProved()) {
            context.runScoped(() -> spend(effort));
        }
    }

    @Override
    public boolean hasPlan() {
        return best.hasPlan();
    }

    @Override
    public boolean isUnsolvable() {
        return best.isUnsolvable();
    }

    @Override
    public List<Route> routes() {
        return Arrays.stream(best.paths())
                .map(path -> Route.along(asked.roadmap().toGraph(path), fleet.graph()))
                .toList();
    }

    @Override
    public long lowerBound() {
        return best.lowerBound();
    }

    @Override
    public boolean lackedMemory() {
        return work.lackedMemory() && !best.isProved();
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
    private void findFirstPlan(long allowance) {
        searchConfigurations(best, allowance);
        if (lacksAnswer() && JointAStar.isSmall(instance)) {
            searchJointly(JointAStar.isTiny(instance) ? Long.MAX_VALUE : allowance);
        }
        if (lacksAnswer()) {
            planByPriority(2 * allowance);
        }
    }

    /** Shifting always finds a plan. LaCAM's is often cheaper, but its failure says nothing about other assignments. */
    private void findFirstPlanForSquad() {
        work.attempt(() -> best.offer(new PebbleShifting(instance, work).plan()));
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

    private void searchConfigurations(Incumbent incumbent, long allowance) {
        work.attempt(() -> new Lacam(instance, work).search(incumbent, allowance));
    }

    private void searchJointly(long allowance) {
        work.attempt(() -> new JointAStar(asked, best, work).search(allowance));
    }

    private void planByPriority(long allowance) {
        work.attempt(() -> new PrioritizedPlanning(instance, work).plan(best, allowance));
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
                work.attempt(() -> new ConflictBasedSearch(instance, best, work, allowance).search());
            }
        }
    }

    /** Conflict-based search knows only one assignment, and its tree grows exponentially with the gap to close. */
    private boolean isWorthProving() {
        return !fleet.isSquad() && !best.isProved() && best.cost() - best.lowerBound() <= MAX_GAP_TO_PROVE;
    }
}
