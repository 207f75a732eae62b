package dev.mazeway.fleet.rules;

import dev.mazeway.search.Successors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Checks a plan against the rules, so that a mistake in a method never reaches a robot. */
public final class PlanChecker {
    private final Fleet fleet;
    private final Rules rules;
    private final List<Route> routes;
    private final Successors edges = new Successors();

    private PlanChecker(Fleet fleet, List<Route> routes) {
        this.fleet = fleet;
        this.rules = fleet.rules();
        this.routes = routes;
    }

    /** Throws {@link IllegalStateException} for a broken plan. */
    public static void check(Fleet fleet, List<Route> routes) {
        PlanChecker checker = new PlanChecker(fleet, routes);
        List<Hold> holds = new ArrayList<>(fleet.rules().closures());
        for (int agent = 0; agent < routes.size(); agent++) {
            checker.checkSteps(agent);
            checker.checkStopsAndGoal(agent);
            holds.addAll(routes.get(agent).holds(agent, fleet.rules()));
        }
        holds.sort(Hold.BY_NODE_AND_TICK);
        for (int next = 1; next < holds.size(); next++) {
            if (holds.get(next - 1).node() == holds.get(next).node()) {
                checker.checkHandOver(holds.get(next - 1), holds.get(next));
            }
        }
    }

    private void checkSteps(int agent) {
        Route route = routes.get(agent);
        int heading = fleet.agents().get(agent).heading();
        int turned = 0;
        require(route.nodes()[0] == fleet.agents().get(agent).start(), "misses its start", agent);
        for (int tick = 0; tick < route.ticks(); tick = route.actions()[tick] < 0 ? tick + 1 : route.endOfStep(tick)) {
            int action = route.actions()[tick];
            if (action < 0) {
                require(action != Route.CONTINUE && route.nodes()[tick + 1] == route.nodes()[tick], "jumps", agent);
                turned += action == Route.TURN ? 1 : 0;
            } else {
                int direction = fleet.graph().directionOf(action);
                require(takesEdge(route, tick), "takes no edge", agent);
                require(turned == rules.ticksToTurn(heading, direction), "turns for the wrong time", agent);
                heading = Headings.after(heading, direction);
                turned = 0;
            }
        }
    }

    private boolean takesEdge(Route route, int tick) {
        int end = route.endOfStep(tick);
        edges.clear();
        fleet.graph().outgoing(route.nodes()[tick], edges);
        return IntStream.range(0, edges.count())
                .anyMatch(edge -> edges.action(edge) == route.actions()[tick]
                        && edges.state(edge) == route.nodes()[end]
                        && edges.stepCost(edge) == end - tick);
    }

    private void checkStopsAndGoal(int agent) {
        Route route = routes.get(agent);
        Agent asked = fleet.agents().get(agent);
        int served = 0;
        for (int visit = 0; visit < route.visitTicks().length; visit++) {
            Agent.Stop stop = asked.stops().get(visit);
            int tick = route.visitTicks()[visit];
            require(tick >= served && stop.nodes().contains(route.nodes()[tick]), "misses a stop", agent);
            served = tick + stop.dwell();
            require(
                    Arrays.stream(route.actions(), tick, served).allMatch(action -> action == Route.WAIT),
                    "does not dwell",
                    agent);
        }
        if (route.hasReached()) {
            require(
                    route.visitTicks().length == asked.stops().size()
                            && asked.goal().contains(route.end()),
                    "misses its goal",
                    agent);
            require(
                    rules.stays(true)
                            || Arrays.stream(route.nodes(), served, route.ticks())
                                    .noneMatch(asked.goal()::contains),
                    "passes its goal",
                    agent);
        }
    }

    /** Checks two holds of one node that come one after the other. */
    private void checkHandOver(Hold earlier, Hold later) {
        int tick = earlier.lastTick();
        require(tick < later.firstTick(), "shares a node", later.agent());
        if (tick + 1 == later.firstTick() && earlier.agent() != Hold.CLOSURE && later.agent() != Hold.CLOSURE) {
            int[] leaving = routes.get(earlier.agent()).nodes();
            int[] entering = routes.get(later.agent()).nodes();
            require(rules.following(), "follows another", later.agent());
            require(
                    tick + 1 == leaving.length || leaving[tick + 1] != entering[tick],
                    "swaps with another",
                    later.agent());
        }
    }

    private static void require(boolean condition, String mistake, int agent) {
        if (!condition) {
            throw new IllegalStateException("Agent " + agent + " " + mistake);
        }
    }
}
