package dev.mazeway.solve.fleet;

import dev.mazeway.fleet.FleetPlanner;
import dev.mazeway.fleet.FleetResult;
import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.Job;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.world.NodeResolver;
import dev.mazeway.solve.world.World;

/** Plans for many agents at once. */
public record FleetJob(World.Factory worlds, FleetQuery query) implements Job<FleetSolution> {
    /** The memory of a plan, with the names of its actions and of its agents. */
    private static final int BYTES_PER_TICK = 16;

    private static final int BYTES_PER_AGENT = 256;

    @Override
    public FleetSolution run(SearchContext context) {
        SearchContext setup = context.withOvertime(SETUP_NANOS);
        World world = worlds.open(query.locations(), Query.Agent.PLAIN, setup);
        Fleet fleet = new FleetResolver(query, new NodeResolver(world, setup)).resolve();
        context.beginSearch(0);
        FleetResult result = FleetPlanner.plan(fleet, query.aim(), context);
        context.keep(result.routes().stream()
                .mapToLong(route -> (long) BYTES_PER_TICK * route.ticks() + BYTES_PER_AGENT)
                .sum());
        int[][] stops = query.errands().stream()
                .map(errand -> errand.stops().stream()
                        .mapToInt(stop -> world.nodeAt(stop.goal(), "stop"))
                        .toArray())
                .toArray(int[][]::new);
        return new FleetSolution(
                query, result, fleet.graph().tickCost(), stops, world.actionNames(), context.statistics());
    }

    @Override
    public String remedy() {
        return "Plan for fewer agents at once, or for shorter trips.";
    }
}
