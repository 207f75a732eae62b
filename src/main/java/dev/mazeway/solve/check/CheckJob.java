package dev.mazeway.solve.check;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.Costs;
import dev.mazeway.graph.Goals;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.graph.Path;
import dev.mazeway.graph.States;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Successors;
import dev.mazeway.solve.Job;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.method.Methods;
import dev.mazeway.solve.method.ResolvedQuery;
import dev.mazeway.solve.method.SearchJob;
import dev.mazeway.solve.world.World;
import dev.mazeway.tour.TourSpec;
import dev.mazeway.tour.matrix.Finish;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Walks someone's actions from the query's one start, and searches for the least cost to compare them with. */
public record CheckJob(World.Factory worlds, Query query, List<String> actions) implements Job<CheckResult> {
    private static final int BYTES_PER_ACTION = 64;

    @Override
    public CheckResult run(SearchContext context) {
        SearchContext setup = context.withOvertime(SETUP_NANOS);
        ResolvedQuery resolved = ResolvedQuery.of(query, worlds, setup);
        if (resolved.starts().length > 1) {
            throw Refusal.invalidField(
                    "start",
                    "the actions begin at one cell, but the start stands for " + resolved.starts().length
                            + "; give that cell, such as the first of a reply's path");
        }
        Methods.checkProblem(resolved);
        context.keep((long) BYTES_PER_ACTION * actions.size());
        Path walk = walk(resolved, setup);
        World world = resolved.world();
        int steps = walk.actions().length;
        int last = walk.nodes()[steps];
        if (steps < actions.size()) {
            String reason = world.whyIllegal(world.states().nodeOf(last), actions.get(steps));
            return new CheckResult(false, null, new CheckResult.Fault(steps, reason), best(context));
        }
        Path overNodes = world.states().overNodes(walk);
        int affordable = world.states()
                .beginningOf(overNodes, new Path.Length(steps, query.objective().maxCost()))
                .steps();
        if (affordable < steps) {
            String reason = "%s takes the cost past maxCost.".formatted(actions.get(affordable));
            return new CheckResult(false, null, new CheckResult.Fault(affordable, reason), best(context));
        }
        boolean arrives = solves(resolved, overNodes.nodes(), setup);
        double cost = walk.cost() + (arrives ? world.states().finishCost(last) : 0);
        return new CheckResult(arrives && !Costs.exceeds(cost, query.objective().maxCost()), cost, null, best(context));
    }

    private Solution best(SearchContext context) {
        return new SearchJob(worlds, query).run(context);
    }

    /** The path over states, as far as the actions are legal. */
    private Path walk(ResolvedQuery resolved, SearchContext context) {
        Map<String, IntPredicate> byName = new HashMap<>();
        for (int step = 0; step < actions.size(); step++) {
            int index = step;
            byName.computeIfAbsent(
                    actions.get(step), name -> resolved.world().actionsNamed(name, "actions[" + index + "]"));
        }
        States states = resolved.world().states();
        IntArrayList visited = IntArrayList.from(states.startAt(resolved.starts()[0]));
        IntArrayList taken = new IntArrayList();
        Successors edges = new Successors();
        for (String name : actions) {
            edges.clear();
            states.graph().outgoing(visited.get(taken.size()), edges);
            context.countWork(edges.count());
            IntPredicate isNamed = Objects.requireNonNull(byName.get(name));
            OptionalInt edge = IntStream.range(0, edges.count())
                    .filter(index -> isNamed.test(edges.action(index)))
                    .findFirst();
            if (edge.isEmpty()) {
                break;
            }
            visited.add((int) edges.state(edge.getAsInt()));
            taken.add(edges.action(edge.getAsInt()));
        }
        return states.graph().path(visited.toArray(), taken.toArray());
    }

    private static boolean solves(ResolvedQuery query, int[] nodes, SearchContext context) {
        Goals goals = query.zones();
        int end = nodes[nodes.length - 1];
        if (!query.objective().isTour()) {
            return goals.firstCovering(end) >= 0;
        }
        TourSpec tour = new TourSpec(
                nodes[0],
                goals,
                query.goals().stageEnds(),
                Finish.at(query.tourEnds()),
                (targets, legs) -> OneToMany.byDijkstra(goals.graph(), legs));
        return tour.finish().allows(end) && tour.visits(nodes, context).size() == goals.count();
    }
}
