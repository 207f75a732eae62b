package dev.mazeway.fleet.timed;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.fleet.model.Portfolio;
import dev.mazeway.fleet.model.Work;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.fleet.squad.Squads;
import dev.mazeway.graph.NodeSet;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Plans the agents in turn, and then improves the plan by groups. A few agents on a small floor are searched jointly, which gives a proof. */
public final class TimedPortfolio implements Portfolio {
    /** An effort of 1 buys about as much work again as the first plan took, since improving gains only a few percent. */
    private static final double WORK_PER_FIRST_PLAN = 1.25;

    private static final long MIN_WORK = 100_000;

    private final TimedInstance instance;
    private final Work work;
    private final List<Trip> trips;
    private final int[] ticksAlone;

    /** The same trips, but those of a squad have one goal each. */
    private List<Trip> assigned;

    private List<Route> routes = List.of();
    private long lowerBound;

    public TimedPortfolio(TimedInstance instance) {
        this.instance = instance;
        this.work = instance.work;
        this.trips = instance.trips();
        this.ticksAlone = new int[trips.size()];
        this.assigned = trips;
    }

    @Override
    public int[] prepare() {
        IntArrayList unreachable = new IntArrayList();
        for (int agent = 0; agent < trips.size(); agent++) {
            Optional<Route> alone = instance.alone(trips.get(agent));
            if (alone.isEmpty()) {
                unreachable.add(agent);
            } else {
                ticksAlone[agent] = alone.get().ticks();
                routes = trips.size() == 1 ? List.of(alone.get()) : routes;
            }
        }
        lowerBound =
                unreachable.isEmpty() ? Arrays.stream(ticksAlone).asLongStream().sum() : Long.MAX_VALUE;
        if (instance.fleet.isSquad() && !isUnsolvable() && !hasPlan()) {
            assignGoals();
        }
        return unreachable.toArray();
    }

    private void assignGoals() {
        List<Trip.Leg> goals = Arrays.stream(
                        instance.fleet.agents().get(0).goal().nodes())
                .mapToObj(goal -> instance.sharedLeg(new NodeSet(goal)))
                .toList();
        IntFunction<int[]> times = agent -> goals.stream()
                .mapToInt(goal -> goal.ticksFrom(trips.get(agent).start()))
                .toArray();
        Optional<int[]> chosen =
                work.context().scoped(() -> Squads.assign(trips.size(), goals.size(), times, work.context()));
        chosen.ifPresent(indexes -> assigned = IntStream.range(0, indexes.length)
                .mapToObj(agent -> new Trip(
                        trips.get(agent).start(),
                        trips.get(agent).heading(),
                        List.of(goals.get(indexes[agent])),
                        false))
                .toList());
        lowerBound = chosen.isEmpty()
                ? Long.MAX_VALUE
                : Math.max(
                        lowerBound,
                        assigned.stream().mapToLong(Trip::leastTicks).sum());
    }

    @Override
    public void seekPlan(int round) {
        // A squad's assignment may have no plan, so in every other round each agent takes any goal that is left.
        List<Trip> tried = round % 2 == 0 ? assigned : trips;
        long allowance = TimedPrioritizedPlanning.firstAllowance(tried) << round;
        work.attempt(() -> routes =
                new TimedPrioritizedPlanning(instance, tried).plan(allowance).orElse(routes));
        if (!hasPlan()) {
            searchJointly(allowance);
        }
        work.context().reserve(Route.costOf(routes), Route.BYTES_PER_TICK);
    }

    @Override
    public void improve(double effort) {
        long allowance = (long) (effort * Math.max(MIN_WORK, WORK_PER_FIRST_PLAN * (double) work.spent()));
        long limit = work.spent() + allowance;
        if (!isProved()) {
            searchJointly(allowance / 2);
        }
        work.attempt(() -> replanGroups(limit));
    }

    private void replanGroups(long limit) {
        if (!isProved()) {
            TimedNeighbourhoodSearch replanning = new TimedNeighbourhoodSearch(instance, trips, ticksAlone, routes);
            while (work.spent() < limit && !isProved()) {
                routes = replanning.improve().orElse(routes);
            }
        }
    }

    private void searchJointly(long allowance) {
        work.attempt(() -> {
            long cost = hasPlan() ? Route.costOf(routes) : Long.MAX_VALUE;
            JointSearch.Outcome outcome = JointSearch.search(
                    instance, trips, cost, instance.isTiny() ? JointSearch.TINY_ALLOWANCE : allowance);
            routes = outcome.routes().orElse(routes);
            lowerBound = Math.max(lowerBound, Math.min(cost, outcome.lowerBound()));
        });
    }

    private boolean isProved() {
        return isUnsolvable() || (hasPlan() && Route.costOf(routes) == lowerBound);
    }

    @Override
    public boolean hasPlan() {
        return !routes.isEmpty();
    }

    @Override
    public boolean isUnsolvable() {
        return lowerBound == Long.MAX_VALUE;
    }

    @Override
    public List<Route> routes() {
        return routes;
    }

    @Override
    public long lowerBound() {
        return lowerBound;
    }

    @Override
    public boolean lackedMemory() {
        return work.lackedMemory() && !isProved();
    }
}
