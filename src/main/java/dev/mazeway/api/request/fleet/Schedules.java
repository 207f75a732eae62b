package dev.mazeway.api.request.fleet;

import static java.util.Objects.requireNonNullElse;

import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Refusal;
import dev.mazeway.solve.fleet.FleetQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks the stops, headings and closures of a request, up to the first fault. */
final class Schedules {
    private static final int MAX_STOPS = 100_000;
    private static final int MAX_DWELL = 10_000;
    private static final int MAX_DWELL_IN_ALL = 1_000_000;
    private static final int LAST_CLOSED_TICK = 100_000;

    private Schedules() {}

    static List<FleetQuery.Errand> errands(List<? extends FleetQuestion.Agent> agents) {
        List<FleetQuery.Errand> errands = IntStream.range(0, agents.size())
                .mapToObj(agent -> errand(agents.get(agent), "agents[" + agent + "]."))
                .toList();
        LongSummaryStatistics dwells = errands.stream()
                .flatMap(errand -> errand.stops().stream())
                .mapToLong(FleetQuery.Stop::dwell)
                .summaryStatistics();
        if (dwells.getCount() > MAX_STOPS || dwells.getSum() > MAX_DWELL_IN_ALL) {
            throw Refusal.Code.TOO_LARGE.because(
                    "A fleet may have at most %d stops, with %d ticks of dwell in all. Plan for a shorter time at once."
                            .formatted(MAX_STOPS, MAX_DWELL_IN_ALL));
        }
        return errands;
    }

    private static FleetQuery.Errand errand(FleetQuestion.Agent agent, String path) {
        Direction heading = agent.heading();
        if (heading != null && heading.isDiagonal()) {
            throw Refusal.invalidField(path + "heading", "must be one of North, East, South, West");
        }
        List<FleetQuery.Stop> stops = new ArrayList<>();
        for (FleetQuestion.Stop stop : requireNonNullElse(agent.stops(), List.<FleetQuestion.Stop>of())) {
            String field = path + "stops[" + stops.size() + "].";
            stops.add(new FleetQuery.Stop(
                    required(stop.goal(), field + "goal"),
                    within(requireNonNullElse(stop.dwell(), 0), 0, MAX_DWELL, field + "dwell")));
        }
        return new FleetQuery.Errand(heading == null ? null : heading.ordinal(), stops);
    }

    static List<FleetQuery.Closure> closures(List<? extends FleetQuestion.Closure> sent) {
        List<FleetQuery.Closure> closures = new ArrayList<>();
        for (FleetQuestion.Closure closure : sent) {
            String field = "closures[" + closures.size() + "].";
            int from = within(requireNonNullElse(closure.fromTick(), 0), 0, LAST_CLOSED_TICK - 1, field + "fromTick");
            int until = within(
                    required(closure.untilTick(), field + "untilTick"),
                    from + 1,
                    LAST_CLOSED_TICK,
                    field + "untilTick");
            closures.add(new FleetQuery.Closure(requireNonNullElse(closure.at(), List.of()), from, until));
        }
        return closures;
    }

    private static <T> T required(@Nullable T value, String field) {
        if (value == null) {
            throw Refusal.invalidField(field, "is required");
        }
        return value;
    }

    private static int within(int value, int least, int most, String field) {
        if (value < least || value > most) {
            throw Refusal.invalidField(field, "must lie between " + least + " and " + most);
        }
        return value;
    }
}
