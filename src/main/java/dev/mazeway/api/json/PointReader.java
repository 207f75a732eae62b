package dev.mazeway.api.json;

import dev.mazeway.maze.Point;
import java.util.Arrays;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;

/** A point: {@code {"x": 3, "y": 4}} in JSON, and {@code 3,4} in a query string. */
final class PointReader extends ValueReader<Point> {
    PointReader() {
        super("a point with whole numbers and no other fields, such as {\"x\": 3, \"y\": 4}");
    }

    @Override
    Point read(JsonParser json, DeserializationContext context) {
        Integer x = null;
        Integer y = null;
        if (!json.isExpectedStartObjectToken()) {
            throw mismatch();
        }
        for (String name = json.nextName(); name != null; name = json.nextName()) {
            json.nextToken();
            switch (name) {
                case "x" -> x = coordinate(json, context);
                case "y" -> y = coordinate(json, context);
                default -> throw mismatch();
            }
        }
        if (x == null || y == null) {
            throw mismatch();
        }
        return new Point(x, y);
    }

    private int coordinate(JsonParser json, DeserializationContext context) {
        try {
            return NumberReader.INT.read(json, context);
        } catch (BadValue wrong) {
            throw mismatch();
        }
    }

    @Override
    Point parse(JsonParser json, DeserializationContext context) {
        String[] parts = json.getString().split(",", -1);
        if (parts.length != 2 || !Arrays.stream(parts).allMatch(part -> part.matches("[-+. \\d]+"))) {
            throw new BadValue("must be x,y, such as 3,4; repeat the parameter for a list of points");
        }
        return new Point(NumberReader.INT.parse(parts[0]), NumberReader.INT.parse(parts[1]));
    }
}
