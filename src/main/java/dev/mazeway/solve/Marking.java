package dev.mazeway.solve;

import dev.mazeway.graph.Costs;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.graph.Path;
import dev.mazeway.grid.GoalZones;
import dev.mazeway.grid.TurningGraph;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Topology;
import dev.mazeway.search.Successors;
import dev.mazeway.tour.TourSpec;
import dev.mazeway.tour.matrix.Finish;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How someone's actions fare on a query.
 *
 * @param cost of the actions, if they are legal
 * @param fault the first step that cannot be taken, if there is one
 * @param leastCost if it is proved
 */
public record Marking(
        boolean reachesGoal,
        @Nullable Double cost,
        @Nullable Fault fault,
        @Nullable Double leastCost) {
    public record Fault(int step, String reason) {}

    /** Walks the actions from the query's one start. */
    static Marking of(ResolvedQuery query, List<String> names) {
        int[] actions = actionsNamed(names, query.frame().maze().topology());
        TurningGraph graph =
                new TurningGraph(query.grid(), query.query().agent().turning());
        int[] nodes = new int[actions.length + 1];
        nodes[0] = graph.startAt(query.starts()[0]);
        Successors edges = new Successors();
        for (int step = 0; step < actions.length; step++) {
            int action = actions[step];
            edges.clear();
            graph.outgoing(nodes[step], edges);
            int edge = IntStream.range(0, edges.count())
                    .filter(index -> edges.action(index) == action)
                    .findFirst()
                    .orElse(-1);
            if (edge < 0) {
                int cell = graph.cellOf(nodes[step]);
                String reason = "%s from %s %s."
                        .formatted(
                                query.frame().maze().topology().actionName(action),
                                query.frame().point(cell),
                                query.grid().whyIllegal(cell, action));
                return new Marking(false, null, new Fault(step, reason), null);
            }
            nodes[step + 1] = (int) edges.state(edge);
        }
        Path path = graph.overCells(graph.path(nodes, actions));
        boolean solves = solves(query, path.nodes());
        return new Marking(solves, path.cost() + (solves ? graph.lastTurnCost(nodes[actions.length]) : 0), null, null);
    }

    private static int[] actionsNamed(List<String> names, Topology topology) {
        Map<String, Integer> actions = new HashMap<>();
        topology.linkActions().forEach(name -> actions.put(name, Direction.COUNT + actions.size()));
        return IntStream.range(0, names.size())
                .map(step -> actions.computeIfAbsent(names.get(step), name -> {
                    String field = "actions[" + step + "]";
                    Direction direction = Direction.named(name)
                            .orElseThrow(() -> Refusal.invalidField(
                                    field,
                                    "must be one of " + Names.list(List.of(Direction.values()))
                                            + " or the action of a link, not " + Refusal.quote(name)));
                    topology.requireDirections(direction.bit(), field);
                    return direction.ordinal();
                }))
                .toArray();
    }

    private static boolean solves(ResolvedQuery query, int[] cells) {
        GoalZones goals = query.goals();
        int end = cells[cells.length - 1];
        if (!query.objective().isTour()) {
            return IntStream.range(0, goals.count()).anyMatch(goal -> goals.covers(goal, end));
        }
        TourSpec tour = new TourSpec(
                cells[0],
                goals,
                query.tour().goals().stageEnds(),
                Finish.at(query.tourEnds()),
                (targets, context) -> OneToMany.byDijkstra(query.grid(), context));
        return tour.finish().allows(end) && tour.visits(cells).size() == goals.count();
    }

    /** With the least cost, if the solver has proved it, or if these actions meet the solver's lower bound. */
    public Marking comparedWith(Solution best) {
        if (best.optimal() && best.path() != null) {
            return new Marking(reachesGoal, cost, fault, best.path().cost());
        }
        boolean meetsBound = reachesGoal && cost != null && best.lowerBound() != null && cost <= best.lowerBound();
        return meetsBound ? new Marking(true, cost, null, cost) : this;
    }

    public boolean isOptimal() {
        return reachesGoal && cost != null && leastCost != null && !Costs.exceeds(cost, leastCost);
    }
}
