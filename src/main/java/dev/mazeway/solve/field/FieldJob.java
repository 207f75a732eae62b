package dev.mazeway.solve.field;

import dev.mazeway.graph.Goals;
import dev.mazeway.graph.Reach;
import dev.mazeway.maze.Refusal;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.Job;
import dev.mazeway.solve.world.NodeResolver;
import dev.mazeway.solve.world.World;
import java.util.Arrays;

/** Finds a movement range from some starts, or a flow field to some goals. */
public record FieldJob(World.Factory worlds, FieldQuery query) implements Job<Field> {
    private static final int BYTES_PER_SOURCE = 32;

    @Override
    public Field run(SearchContext context) {
        if (query.isRange() == query.locations().starts().isEmpty()) {
            throw Refusal.invalidField(
                    "start",
                    "give either starts, for a movement range, or goals, for a flow field; marks are not used");
        }
        NodeResolver nodes = new NodeResolver(worlds.open(query.locations(), query.agent(), context), context);
        int[] at = nodes.all(query.at(), "point in at");
        FieldSearch search = query.isRange() ? range(nodes, context) : flow(nodes, context);
        context.beginSearch(0);
        return at.length == 0 ? search.everywhere() : search.at(at);
    }

    private FieldSearch range(NodeResolver nodes, SearchContext context) {
        if (query.beside()) {
            throw Refusal.unsupported("A movement range does not support beside, which is for goals. Leave it out.");
        }
        int[] starts = nodes.starts(query.locations().starts(), 0);
        FieldSearch.Sources sources = new FieldSearch.Sources();
        Arrays.stream(starts).forEach(start -> sources.add(start, 0));
        return new FieldSearch(nodes.world().from(starts), query, sources, context);
    }

    private FieldSearch flow(NodeResolver nodes, SearchContext context) {
        int[] goals = nodes.checkedGoals(nodes.all(query.locations().goals(), "goal"), "goal", query.beside());
        World world = nodes.world().from();
        Goals zones = world.zones(goals, new Reach(0, query.beside()));
        FieldSearch.Sources sources = new FieldSearch.Sources();
        for (int goal = 0; goal < goals.length; goal++) {
            int before = sources.nodes().size();
            for (int node : zones.zoneIfOpen(goal).toArray()) {
                context.countWork(1);
                sources.add(node, query.goalCosts()[goal]);
            }
            context.reserve(sources.nodes().size() - before, BYTES_PER_SOURCE);
        }
        return new FieldSearch(world, query, sources, context);
    }

    @Override
    public String remedy() {
        return "Give a smaller maxCost.";
    }
}
