package dev.mazeway.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.WorkClock;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.text.Layouts;
import dev.mazeway.graph.Reach;
import dev.mazeway.grid.Movement;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Hex;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Tile;
import dev.mazeway.maze.Topology;
import dev.mazeway.maze.YAxis;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.solve.field.Field;
import dev.mazeway.solve.field.FieldJob;
import dev.mazeway.solve.field.FieldQuery;
import dev.mazeway.solve.world.maze.MazeWorld;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Options whose work or memory grows with the question, under budgets that are only just enough. */
class TightBudgetTest {
    private static final Solver SOLVER = new Solver();

    @Test
    void theSearchesForSingleUnitsOfAFlowFieldShareTheirMemory() {
        Maze belt = Layouts.read(
                "v".repeat(60) + "\n" + (".".repeat(60) + "\n").repeat(59),
                ReadOptions.of(Option.LEGEND, new Legend(List.of(new Tile("v", 1, null, Direction.SOUTH.bit(), 0, 0)))),
                SizeLimits.DEFAULT);
        List<Point> units =
                IntStream.range(0, 60).mapToObj(x -> new Point(x, 0)).toList();
        FieldQuery query = new FieldQuery(
                new Query.Locations(List.of(), List.of(new Point(0, 59)), units, YAxis.DOWN),
                Query.Agent.of(Movement.EIGHT_WAY),
                Double.POSITIVE_INFINITY,
                false,
                new double[1],
                units);
        Field field = SOLVER.run(
                new FieldJob(MazeWorld.of(new PreparedMaze(belt)), query),
                Budget.unlimited().limitedTo(Long.MAX_VALUE, 500_000));
        assertThat(field.costs()[0]).isEqualTo(59);
    }

    @Test
    void aSearchOfHexagonsThatRunsOutOfTimeStillHasItsPartialPath() {
        Maze maze = Layouts.read((".".repeat(100) + "\n").repeat(100))
                .joinedBy(new Topology(null, Hex.ODD_ROWS, List.of()));
        List<Point> goals =
                IntStream.range(0, 100).mapToObj(x -> new Point(x, 99)).toList();
        Query query = Query.of(Problem.PATH, List.of(Point.ORIGIN), goals)
                .seeking(new Query.Objective(Problem.PATH, 0, false, true))
                .by(Algorithm.UCS);
        Solution solution = SOLVER.solve(new PreparedMaze(maze), query, workOf(13_000));
        assertThat(solution.exhausted()).isEqualTo(Budget.Kind.TIME);
        assertThat(solution.actions()).isNotEmpty();
    }

    @Test
    void listingALargeFrontierAtEachStepCountsAsWork() {
        Maze maze = Layouts.read(("S".repeat(100) + "\n").repeat(100) + "#".repeat(100) + "\nG" + "#".repeat(99));
        Query plain = Query.of(Problem.PATH, List.of(), List.of()).by(Algorithm.ASTAR);
        Query withSteps = new Query(
                plain.locations(),
                plain.agent(),
                plain.objective(),
                plain.strategy(),
                new Query.Output(0, true, null, null));
        assertThat(SOLVER.solve(new PreparedMaze(maze), plain, workOf(50_000)).status())
                .isEqualTo(Status.UNREACHABLE);
        assertThat(SOLVER.solve(new PreparedMaze(maze), withSteps, workOf(50_000))
                        .exhausted())
                .isEqualTo(Budget.Kind.TIME);
    }

    /** The maze is so large that the legs to the second stage are not all measured. */
    @Test
    void aStageThatTheStartHasFinishedNeedsNoLocalSearch() {
        Maze maze = Layouts.read((".".repeat(900) + "\n").repeat(900));
        List<Point> goals =
                IntStream.rangeClosed(0, 30).mapToObj(x -> new Point(x, 0)).toList();
        Query query = Query.of(Problem.TOUR, List.of(Point.ORIGIN), goals)
                .seeking(new Query.Objective(
                        Problem.TOUR,
                        Reach.EXACT,
                        false,
                        false,
                        new Query.Schedule(List.of(1, 30), null),
                        Double.POSITIVE_INFINITY));
        assertThat(SOLVER.solve(new PreparedMaze(maze), query, Budget.unlimited())
                        .path()
                        .cost())
                .isEqualTo(30);
    }

    private static Budget workOf(long steps) {
        return new Budget(Long.MAX_VALUE, steps, Long.MAX_VALUE, new WorkClock());
    }
}
