package dev.mazeway.fleet;

import dev.mazeway.fleet.model.Portfolio;
import dev.mazeway.fleet.model.Work;
import dev.mazeway.fleet.rules.Agent;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.fleet.timed.PartialPlanning;
import dev.mazeway.fleet.timed.Straightening;
import dev.mazeway.fleet.timed.TimedInstance;
import dev.mazeway.fleet.timed.TimedPortfolio;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The planning of one part, from the choice of its methods to its routes. */
final class PartPlan {
    /** Up to this many nodes, a table of the whole part for each goal costs little, however short the trips are. */
    private static final int MAX_NODES_ALWAYS_TABLED = 1 << 16;

    /** What the plain methods need for each node, beside their tables. */
    private static final int PLAIN_BYTES_PER_NODE = 150;

    private final Part part;
    private final Work work;
    private final Portfolio portfolio;
    private final int[] unreachable;

    /** A plan that brings some agents to their goals. It is empty if there is none, or if none was sought. */
    private List<Route> partial = List.of();

    private List<Route> straightened = List.of();

    PartPlan(Part part, SearchContext context) {
        this.part = part;
        this.work = new Work(context);
        this.portfolio = suitsPlainMethods() ? new PlainPortfolio(part, work) : new TimedPortfolio(timed());
        this.unreachable = portfolio.prepare();
    }

    private TimedInstance timed() {
        return new TimedInstance(part.fleet(), part.nodes().length, work);
    }

    /** The plain methods do far better in a crowd. They do not pay for an agent alone, or for short trips on a large map. */
    private boolean suitsPlainMethods() {
        List<Agent> agents = part.fleet().agents();
        long nodes = part.nodes().length;
        long goals = agents.stream()
                .map(Agent::goal)
                .distinct()
                .flatMapToInt(goal -> Arrays.stream(goal.nodes()))
                .distinct()
                .limit(agents.size())
                .count();
        return agents.size() > 1
                && part.isPlain()
                && nodes * (PLAIN_BYTES_PER_NODE + Character.BYTES * goals)
                        <= work.context().memory().bytesLeft()
                && (nodes <= MAX_NODES_ALWAYS_TABLED
                        || agents.stream().mapToDouble(this::areaOfTrip).sum() >= nodes * goals);
    }

    /** About how many nodes a search from the goal meets before the start, with a margin. */
    private double areaOfTrip(Agent agent) {
        int[] goal = agent.goal().nodes();
        return goal.length == 0 ? 0 : 8 * Math.pow(part.fleet().graph().lowerBound(agent.start(), goal[0]), 2);
    }

    Part part() {
        return part;
    }

    Portfolio portfolio() {
        return portfolio;
    }

    void planPartially() {
        work.attempt(() -> new PartialPlanning(timed(), routes -> partial = routes).plan(unreachable));
    }

    void improve(double effort) {
        portfolio.improve(effort);
        if (part.fleet().graph().hasHeadings() && part.fleet().rules().turnTicks() == 0 && part.agents().length > 1) {
            work.attempt(() -> Straightening.straighten(timed(), portfolio.routes(), routes -> straightened = routes));
        }
    }

    /** A route for each agent, whether or not it reaches its goal; empty if even keeping clear of the closures has failed. */
    List<Route> routes() {
        if (portfolio.hasPlan()) {
            return straightened.isEmpty() ? portfolio.routes() : straightened;
        }
        List<Route> routes = partial.isEmpty() ? PartialPlanning.withoutMoving(part.fleet()) : partial;
        return IntStream.range(0, routes.size())
                .mapToObj(agent -> routes.get(agent)
                        .creditedTo(
                                part.fleet().agents().get(agent), part.fleet().rules()))
                .toList();
    }

    /** The agents that have no plan even alone, by their indexes in the whole fleet. */
    IntStream unreachableAgents() {
        return Arrays.stream(unreachable).map(agent -> part.agents()[agent]);
    }

    /** In a part without a plan, the agents that are enough to leave it without one. */
    IntStream stuckAgents() {
        return unreachable.length > 0 ? unreachableAgents() : Arrays.stream(part.agents());
    }
}
