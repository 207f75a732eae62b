package dev.mazeway.fleet.timed;

import dev.mazeway.fleet.rules.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** Takes the needless turns out of a plan in which turning is free. Each agent is planned once more around the others, and arrives no later. */
public final class Straightening {
    private static final long BASE_WORK = 500_000;
    private static final long WORK_PER_AGENT = 5_000;

    private Straightening() {}

    /** Passes on the plan that it has come to, even if the budget runs out. */
    public static void straighten(TimedInstance instance, List<Route> routes, Consumer<List<Route>> result) {
        Timetable timetable = Timetable.of(instance, routes);
        List<Route> straightened = new ArrayList<>(routes);
        result.accept(straightened);
        long limit = instance.work.spent() + BASE_WORK + WORK_PER_AGENT * routes.size();
        for (int agent = 0; agent < routes.size() && instance.work.spent() < limit; agent++) {
            int index = agent;
            instance.work.context().runScoped(() -> straighten(index, instance, timetable));
            straightened.set(agent, timetable.route(agent));
        }
    }

    private static void straighten(int agent, TimedInstance instance, Timetable timetable) {
        Route before = timetable.route(agent);
        ToIntFunction<Route> angles =
                route -> route.rightAngles(instance.fleet.agents().get(agent).heading(), instance.fleet.graph());
        if (angles.applyAsInt(before) > 0) {
            Trip trip = instance.scopedTrip(agent);
            timetable.replan(
                    new int[] {agent},
                    () -> timetable.plan(agent, trip, before.ticks(), TimedPrioritizedPlanning.maxExpansions(trip))
                            && angles.applyAsInt(timetable.route(agent)) < angles.applyAsInt(before));
        }
    }
}
