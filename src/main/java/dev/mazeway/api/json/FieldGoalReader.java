package dev.mazeway.api.json;

import dev.mazeway.maze.Location;
import tools.jackson.core.JsonParser;

/** A location that may have a {@code cost}. */
final class FieldGoalReader extends ValueReader<FieldGoal> {
    private static final String EXPECTED =
            "a point such as {\"x\": 3, \"y\": 4} or a place such as {\"name\": \"Dock\"}, with no other field but cost";
    private static final double MAX_COST = 1e12;

    private final LocationReader locations = new LocationReader(EXPECTED);

    FieldGoalReader() {
        super(EXPECTED);
    }

    @Override
    FieldGoal read(JsonParser json, Source source) {
        double[] cost = {0};
        Location location = locations.read(json, source, given -> cost[0] = given);
        if (cost[0] < 0 || cost[0] > MAX_COST) {
            throw new BadValue("must lie between 0 and 1e12").inside(".cost");
        }
        return new FieldGoal(location, Math.abs(cost[0]));
    }

    @Override
    FieldGoal parse(JsonParser json, Source source) {
        return new FieldGoal(locations.parse(json, source), 0);
    }
}
