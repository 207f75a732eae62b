package dev.mazeway.api.request;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.mazeway.format.Level;
import dev.mazeway.maze.Diagonal;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Movement;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Turning;
import dev.mazeway.maze.YAxis;
import dev.mazeway.solve.Query;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Min;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The fields that say who moves where in a maze. */
public class MovementRequest extends MazeRequest {
    @Schema(description = """
    A maze from POST /api/mazes or GET /api/mazes, in place of layout, grid or costs. With one of those beside it, \
    the server keeps that maze, and the reply has its true id.""")
    public @Nullable String mazeId;

    @Schema(description = "Where the path begins. Default: the starts marked in the maze.")
    public @Nullable Point start;

    @Schema(description = "Several starts, in place of start. The path begins at one of them.")
    public @Nullable List<Point> starts;

    @Schema(description = "Where the path ends. Default: the goals marked in the maze.")
    public @Nullable Point goal;

    @Schema(description = "Several goals, in place of goal.")
    public @Nullable List<Point> goals;

    @Schema(description = """
                    down counts y from the top row; up counts it from the bottom, as Pac-Man and Unity do. \
                    It holds for every point sent and returned. North is always up the page. Default: down.""")
    @JsonProperty("yAxis")
    public @Nullable YAxis yAxis;

    @Schema(description = """
                    How many of the two cells beside a diagonal step must be open. \
                    Default: never, or both_sides_open for a movingai layout.""")
    public @Nullable Diagonal diagonal;

    @Schema(description = "Multiplies the cost of the cell that a diagonal step enters. Default: √2.")
    @DecimalMin("1")
    @DecimalMax("2")
    public @Nullable Double diagonalCost;

    @Schema(
            description =
                    "Points that are walls for this request, such as other units and shut doors. Those under a start are ignored.")
    public @Nullable List<Point> blocked;

    @Schema(
            description =
                    "The agent covers a square of this side, from its position toward greater x and y. Default: 1.")
    @Min(1)
    public @Nullable Integer agentSize;

    Query.Places places() {
        return new Query.Places(
                oneOrMany("start", start, starts),
                oneOrMany("goal", goal, goals),
                Objects.requireNonNullElse(blocked, List.of()),
                Objects.requireNonNullElse(yAxis, YAxis.DOWN));
    }

    @Override
    boolean suits(Level level) {
        return allOn(places().starts(), level, level.maze()::isOpen);
    }

    /** Whether all points lie in the maze, on cells that pass the test. */
    boolean allOn(List<Point> points, Level level, IntPredicate test) {
        Frame frame = new Frame(level.maze(), places().yAxis(), level.offset());
        return points.stream().allMatch(point -> frame.contains(point) && test.test(frame.cell(point, "point")));
    }

    Query.Agent agent(Level level, Turning turning) {
        Movement movement = new Movement(
                Objects.requireNonNullElse(diagonal, level.defaultDiagonal()),
                Objects.requireNonNullElse(diagonalCost, Movement.SQRT_2));
        return new Query.Agent(movement, Objects.requireNonNullElse(agentSize, 1), turning);
    }

    private static List<Point> oneOrMany(String name, @Nullable Point one, @Nullable List<Point> many) {
        if (one != null && many != null) {
            throw Refusal.invalidField(name, "give " + name + " or " + name + "s, not both");
        }
        return one != null ? List.of(one) : Objects.requireNonNullElse(many, List.of());
    }
}
