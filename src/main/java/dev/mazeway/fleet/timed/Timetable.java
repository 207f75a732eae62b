package dev.mazeway.fleet.timed;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.fleet.model.Reservations;
import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.search.memory.MemoryScope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The routes of a fleet while they are being planned, with their reservations. An agent without a route holds its start for a few ticks, so that no other shuts it in. */
final class Timetable {
    private static final int MAX_EXTRA_HOLD = 1 << 16;

    private final TimedInstance instance;
    final Reservations reservations;
    private final MemoryScope memory;
    private final @Nullable Route[] routes;
    private final List<List<Hold>> holds;
    private final int[] longestTicks;
    private final int[] extraHold;

    Timetable(TimedInstance instance) {
        this.instance = instance;
        this.reservations = instance.newReservations();
        this.memory = instance.work.context().memory();
        this.routes = new Route[instance.agents()];
        this.holds = new ArrayList<>(Collections.nCopies(routes.length, List.of()));
        this.extraHold = instance.work.context().newInts(routes.length);
        this.longestTicks = instance.work.context().newInts(routes.length);
    }

    static Timetable of(TimedInstance instance, List<Route> routes) {
        Timetable timetable = new Timetable(instance);
        IntStream.range(0, routes.size()).forEach(agent -> timetable.add(agent, routes.get(agent)));
        return timetable;
    }

    Route route(int agent) {
        return Objects.requireNonNull(routes[agent]);
    }

    List<Route> routes() {
        instance.work.countSteps(routes.length / 8);
        return IntStream.range(0, routes.length).mapToObj(this::route).toList();
    }

    private void add(int agent, Route route) {
        memory.reserve((long) Route.BYTES_PER_TICK * Math.max(0, route.ticks() - longestTicks[agent]));
        longestTicks[agent] = Math.max(longestTicks[agent], route.ticks());
        hold(agent, route.holds(agent, instance.rules));
        routes[agent] = route;
    }

    /** Takes away an agent's route. It holds its start for long enough to turn around and leave, as far as the others' routes allow. */
    void unplan(int agent) {
        hold(agent, List.of());
        routes[agent] = null;
        int start = instance.fleet.agents().get(agent).start();
        int node = instance.roadmap.fromGraph(start);
        int step = Arrays.stream(instance.roadmap.stepsFrom(node))
                .mapToInt(LazyRoadmap.Step::ticks)
                .min()
                .orElse(1);
        reservations.cover(instance.roadmap.size());
        int until = Math.min(2 * instance.rules.turnTicks() + step + extraHold[agent], reservations.safeUntil(node, 0));
        hold(agent, until < 0 ? List.of() : List.of(new Hold(start, 0, until, agent)));
    }

    /** An agent that was shut in may have to wait for those ahead of it, so from now on it holds its start for longer. */
    void holdLonger(int agent) {
        extraHold[agent] = Math.min(2 * extraHold[agent] + 1, MAX_EXTRA_HOLD);
    }

    private void hold(int agent, List<Hold> next) {
        instance.work.countSteps(8L * (holds.get(agent).size() + next.size()));
        holds.get(agent)
                .forEach(old -> reservations.removeVisit(instance.roadmap.fromGraph(old.node()), old.firstTick()));
        next.forEach(hold -> instance.reserve(hold, reservations));
        holds.set(agent, next);
    }

    /** Gives a route to an agent that has none, and tells whether one was found within the limits. */
    boolean plan(int agent, Trip trip, long maxTicks, long maxExpansions) {
        hold(agent, List.of());
        Optional<Route> route = instance.search.good(trip, reservations, maxTicks, maxExpansions);
        route.ifPresentOrElse(found -> add(agent, found), () -> unplan(agent));
        return route.isPresent();
    }

    /** Takes away the routes of a group, and plans them again. The old routes return unless the planning says that it has succeeded. */
    boolean replan(int[] group, BooleanSupplier planning) {
        List<Route> before = Arrays.stream(group).mapToObj(this::route).toList();
        Arrays.stream(group).forEach(this::unplan);
        if (planning.getAsBoolean()) {
            return true;
        }
        Arrays.stream(group).forEach(agent -> hold(agent, List.of()));
        IntStream.range(0, group.length).forEach(member -> add(group[member], before.get(member)));
        return false;
    }

    boolean isPlanned(int agent) {
        return agent >= 0 && routes[agent] != null;
    }

    /** The other planned agents that hold a node of a route when it does, or at most a few ticks before, in the order in which it meets them. */
    int[] metBy(int agent, Route route, int ticksBefore) {
        IntArrayList met = new IntArrayList();
        for (Hold hold : route.holds(agent, instance.rules)) {
            int node = instance.roadmap.fromGraph(hold.node());
            reservations.cover(instance.roadmap.size());
            int from = hold.firstTick() - ticksBefore;
            int last = reservations.visitsBegunBy(node, hold.lastTick() + instance.rules.clearance());
            for (int visit = Math.max(0, reservations.visitsBegunBy(node, from) - 1); visit < last; visit++) {
                if (reservations.safeFrom(node, visit + 1) > from) {
                    met.add(reservations.visitor(node, visit));
                }
            }
        }
        instance.work.countSteps(8L * route.ticks());
        return met.stream()
                .filter(other -> other != agent && isPlanned(other))
                .distinct()
                .toArray();
    }
}
