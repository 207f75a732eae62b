package dev.mazeway.api.request.maze;

import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Hex;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Position;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Topology;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The fields that say how a maze's cells are joined and named.
 *
 * @param links Teleporters, lifts and stairs, up to 60,000.
 * @param wrap The axis along which a step off one edge enters at the other.
 * @param hex Makes the cells hexagons. The named rows lie half a cell to the right, or the named columns half a cell down,
 *     counting from 0 at the top left.
 * @param places Names for up to 200,000 cells. Any point of a request may then be such a name.
 */
public record ShapeFields(
        @Nullable List<LinkEntry> links,
        Topology.@Nullable Wrap wrap,
        @Nullable Hex hex,
        @Nullable List<PlaceEntry> places) {

    /** A reply may repeat a name many thousands of times. */
    private static final int MAX_NAME_LENGTH = 100;

    public static ShapeFields of(Maze maze) {
        Topology topology = maze.topology();
        List<PlaceEntry> places = maze.places().entrySet().stream()
                .map(place -> new PlaceEntry(
                        place.getKey(),
                        place.getValue().column(),
                        place.getValue().row()))
                .toList();
        return new ShapeFields(
                topology.links().isEmpty()
                        ? null
                        : topology.links().stream().map(LinkEntry::of).toList(),
                topology.wrap(),
                topology.hex(),
                places.isEmpty() ? null : places);
    }

    Optional<String> firstGiven() {
        return Optional.ofNullable(
                links != null
                        ? "links"
                        : wrap != null ? "wrap" : hex != null ? "hex" : places != null ? "places" : null);
    }

    /** The lists are checked here, and only up to the first fault: a validator would list thousands. */
    Maze applyTo(Maze maze) {
        if (firstGiven().isEmpty()) {
            return maze;
        }
        if (hex != null && maze.dialect() == Dialect.ROOMS) {
            throw Refusal.unsupported("Rooms are squares, so they do not support hex. Leave it out.");
        }
        Hex ofFile = maze.topology().hex();
        if (hex != null && ofFile != null && hex != ofFile) {
            throw Refusal.invalidField("hex", "the file says " + Names.of(ofFile) + "; leave it out");
        }
        List<LinkEntry> listed = Objects.requireNonNullElse(links, List.of());
        return maze.joinedBy(new Topology(
                        wrap,
                        hex != null ? hex : ofFile,
                        IntStream.range(0, listed.size())
                                .mapToObj(i -> listed.get(i).toLink("links[" + i + "]"))
                                .toList()))
                .withPlaces(placesByName());
    }

    private Map<String, Position> placesByName() {
        Map<String, Position> byName = new LinkedHashMap<>();
        for (PlaceEntry place : Objects.requireNonNullElse(places, List.<PlaceEntry>of())) {
            String path = "places[" + byName.size() + "]";
            String name = name(place.name(), path + ".name");
            if (byName.put(name, CellPosition.toPosition(new CellPosition(place.column(), place.row()), path))
                    != null) {
                throw Refusal.invalidField(path + ".name", Refusal.quote(name) + " is listed twice; keep one");
            }
        }
        return byName;
    }

    public static String name(@Nullable String name, String field) {
        if (name == null || name.length() > MAX_NAME_LENGTH) {
            throw Refusal.invalidField(
                    field, name == null ? "is required" : "may have at most " + MAX_NAME_LENGTH + " characters");
        }
        return name;
    }
}
