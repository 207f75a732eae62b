package dev.mazeway.api.request.maze;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mazeway.api.json.BodyFiles;
import dev.mazeway.api.json.LayoutText;
import dev.mazeway.format.MapFile;
import dev.mazeway.format.MapFiles;
import dev.mazeway.format.NumberRows;
import dev.mazeway.format.Option;
import dev.mazeway.format.Readings;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.admission.RequestResources;
import jakarta.validation.Valid;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A maze, as one of `layout`, `grid` and `costs`.
 *
 * @param layout The maze as rows of text, with one character for each cell. `#` is wall, `.` or a blank is floor, `S` is a
 *     start and `G` is a goal.
 * @param grid The maze as rows of whole numbers. 0 is floor, 1 is wall, and the `legend` defines any other.
 * @param costs The maze as rows of numbers, each the cost of entering its cell. 0 or less is wall.
 * @param offset The coordinates of the maze's least corner, for a map that reaches below zero. Default: (0, 0).
 */
public record SentMaze(
        @Nullable LayoutText layout,
        @Nullable NumberRows grid,
        @Nullable NumberRows costs,
        @Nullable Point offset,
        @JsonUnwrapped ShapeFields shape,
        @JsonUnwrapped @Valid ReadingFields reading,
        @BodyFiles @JsonIgnore @Nullable List<MapFile> files) {

    public boolean hasCells() {
        return files != null || layout != null || grid != null || costs != null;
    }

    /** The name of a field that is given besides the cells, if there is one. */
    public Optional<String> firstOption() {
        return reading.toOptions().given().keySet().stream()
                .map(Option::name)
                .findFirst()
                .or(() -> Optional.ofNullable(offset).map(given -> "offset"))
                .or(shape::firstGiven);
    }

    /** Reads the maze. If that would be a guess, the refusal offers the readings that suit the rest of the request. */
    public Maze read(RequestResources resources, Predicate<Maze> suits) {
        Maze maze = Readings.read(source(resources.sizeLimits()), reading.toOptions(), suits);
        Stream.of(grid, costs).filter(Objects::nonNull).forEach(NumberRows::clear);
        resources.finishReading(maze.bytes(), maze.cellCount());
        return maze;
    }

    public Readings.Source source(SizeLimits limits) {
        long given =
                Stream.of(files, layout, grid, costs).filter(Objects::nonNull).count();
        if (given != 1) {
            throw Refusal.invalidField(
                    "layout",
                    (given == 0 ? "there is no maze" : "there is more than one maze")
                            + "; give exactly one of layout, grid and costs, a file as the body, or in a search a mazeId alone");
        }
        Readings.Source cells = files != null
                ? MapFiles.source(files, limits)
                : layout != null
                        ? layout.source(limits)
                        : grid != null ? grid::asGrid : Objects.requireNonNull(costs)::asCosts;
        return options -> {
            Maze read = cells.read(options);
            Maze maze = shape.applyTo(offset == null ? read : read.at(offset));
            options.legend().bySymbol().values().forEach(tile -> maze.topology().requireFit(tile, "legend"));
            return maze;
        };
    }
}
