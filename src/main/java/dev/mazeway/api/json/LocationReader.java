package dev.mazeway.api.json;

import dev.mazeway.maze.Location;
import dev.mazeway.maze.Point;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** A point, or a place: {@code {"name": "Dock"}} in JSON, and the bare name in a query string. */
final class LocationReader extends ValueReader<Location> {
    private static final Pattern NUMBERS = Pattern.compile("[-+. \\d]*+(?:,[-+. \\d]*+)++");

    private static final List<String> FIELDS = List.of("x", "y", "name", "cost");

    LocationReader() {
        this(
                "a point with whole numbers, such as {\"x\": 3, \"y\": 4}, or a place, such as {\"name\": \"Dock\"}, with no other fields");
    }

    LocationReader(String expected) {
        super(expected);
    }

    @Override
    Location read(JsonParser json, Source source) {
        return read(json, source, cost -> {
            throw new BadValue("is only for the goals of a flow field").inside(".cost");
        });
    }

    /** Some clients send every field, so a null or an empty name counts as absent. */
    Location read(JsonParser json, Source source, DoubleConsumer cost) {
        if (!json.isExpectedStartObjectToken()) {
            throw mismatch();
        }
        Integer x = null;
        Integer y = null;
        String place = null;
        int seen = 0;
        for (String name = json.nextName(); name != null; name = json.nextName()) {
            int field = FIELDS.indexOf(name);
            if (field < 0) {
                throw mismatch();
            }
            if ((seen & 1 << field) != 0) {
                throw new BadValue("is given more than once").inside("." + name);
            }
            seen |= 1 << field;
            if (json.nextToken() != JsonToken.VALUE_NULL) {
                switch (name) {
                    case "x" -> x = coordinate(json, source);
                    case "y" -> y = coordinate(json, source);
                    case "cost" -> cost.accept(NumberReader.DOUBLE.read(json, source));
                    default -> place = ScalarReader.TEXT.read(json, source);
                }
            }
        }
        if (place != null && !place.isEmpty() && x == null && y == null) {
            return new Location.Named(place);
        }
        if (x == null || y == null || (place != null && !place.isEmpty())) {
            throw mismatch();
        }
        return new Point(x, y);
    }

    private int coordinate(JsonParser json, Source source) {
        try {
            return NumberReader.INT.read(json, source);
        } catch (BadValue wrong) {
            throw mismatch();
        }
    }

    @Override
    Location parse(JsonParser json, Source source) {
        String text = json.getString();
        if (!NUMBERS.matcher(text).matches()) {
            return new Location.Named(text);
        }
        String[] parts = text.split(",", -1);
        if (parts.length != 2 || parts[0].isEmpty() || parts[1].isEmpty()) {
            throw new BadValue("must be x,y, such as 3,4; repeat the parameter for a list of points");
        }
        return new Point(NumberReader.INT.parse(parts[0]), NumberReader.INT.parse(parts[1]));
    }
}
