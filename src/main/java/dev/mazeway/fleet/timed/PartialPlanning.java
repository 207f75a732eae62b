package dev.mazeway.fleet.timed;

import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.graph.NodeSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Brings as many agents to their goals as it can where there is no plan for all. The others are idle, and only keep out of the way. */
public final class PartialPlanning {
    private final TimedInstance instance;
    private final Consumer<List<Route>> result;
    private final List<Trip> trips;

    /** It passes on each plan that brings more agents to their goals than the one before. */
    public PartialPlanning(TimedInstance instance, Consumer<List<Route>> result) {
        this.instance = instance;
        this.result = result;
        this.trips = instance.trips();
    }

    /** The plan in which no agent moves; empty if a closure forbids that. */
    public static List<Route> withoutMoving(Fleet fleet) {
        NodeSet starts = new NodeSet(fleet.starts());
        return fleet.rules().closures().stream().anyMatch(closure -> starts.contains(closure.node()))
                ? List.of()
                : Arrays.stream(fleet.starts()).mapToObj(Route::stayingAt).toList();
    }

    public void plan(int[] unreachable) {
        NodeSet lost = new NodeSet(unreachable);
        if (Arrays.stream(unreachable)
                .anyMatch(agent -> instance.alone(trips.get(agent).idle()).isEmpty())) {
            return;
        }
        Optional<List<Route>> routes = instance.isTiny() ? largestGroup(lost) : Optional.empty();
        routes.or(() -> unreachable.length > 0 ? inTurn(agent -> !lost.contains(agent)) : Optional.empty())
                .ifPresentOrElse(result, () -> inTurn(agent -> false).ifPresent(idle -> addOneByOne(idle, lost)));
    }

    private List<Trip> tripsOf(IntPredicate seeksGoal) {
        return IntStream.range(0, trips.size())
                .mapToObj(agent -> seeksGoal.test(agent)
                        ? trips.get(agent)
                        : trips.get(agent).idle())
                .toList();
    }

    /** Tries every group of agents, the largest first. A group is a set of bits. */
    private Optional<List<Route>> largestGroup(NodeSet lost) {
        return IntStream.range(0, (1 << trips.size()) - 1)
                .filter(group -> Arrays.stream(lost.nodes()).noneMatch(agent -> (group >> agent & 1) == 1))
                .boxed()
                .sorted(Comparator.comparingInt(group -> -Integer.bitCount(group)))
                .map(group -> tripsOf(agent -> (group >> agent & 1) == 1))
                .flatMap(some -> instance
                        .work
                        .context()
                        .scoped(() -> JointSearch.search(instance, some, Long.MAX_VALUE, JointSearch.TINY_ALLOWANCE))
                        .routes()
                        .stream())
                .findFirst();
    }

    private Optional<List<Route>> inTurn(IntPredicate seeksGoal) {
        List<Trip> some = tripsOf(seeksGoal);
        return instance.work
                .context()
                .scoped(() -> new TimedPrioritizedPlanning(instance, some)
                        .plan(2 * TimedPrioritizedPlanning.firstAllowance(some)));
    }

    /** Begins with all agents idle. An agent that fails may succeed once others have moved, so it goes round until none does. */
    private void addOneByOne(List<Route> idle, NodeSet lost) {
        result.accept(idle);
        Timetable timetable = Timetable.of(instance, idle);
        for (boolean hasGained = true; hasGained; ) {
            hasGained = false;
            for (int agent = 0; agent < trips.size(); agent++) {
                if (!lost.contains(agent) && !timetable.route(agent).hasReached() && bringToGoal(agent, timetable)) {
                    result.accept(timetable.routes());
                    hasGained = true;
                }
            }
        }
    }

    /** The agent goes around the idle ones, or else those on its way must step aside. */
    private boolean bringToGoal(int agent, Timetable timetable) {
        return replan(timetable, agent)
                || instance.alone(trips.get(agent))
                        .map(wanted -> Arrays.stream(timetable.metBy(agent, wanted, 1))
                                .filter(other -> !timetable.route(other).hasReached()))
                        .filter(inTheWay -> replan(
                                timetable,
                                IntStream.concat(IntStream.of(agent), inTheWay).toArray()))
                        .isPresent();
    }

    /** The first of the group goes to its goal, and the others stay idle. */
    private boolean replan(Timetable timetable, int... group) {
        return timetable.replan(
                group,
                () -> Arrays.stream(group).allMatch(agent -> {
                    Trip trip = agent == group[0]
                            ? trips.get(agent)
                            : trips.get(agent).idle();
                    return timetable.plan(agent, trip, Hold.FOREVER, TimedPrioritizedPlanning.maxExpansions(trip));
                }));
    }
}
