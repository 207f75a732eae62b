package dev.mazeway.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mazeway.Puzzles;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.YAxis;
import dev.mazeway.oracle.Cell;
import dev.mazeway.oracle.Puzzle;
import dev.mazeway.search.Budget;
import dev.mazeway.search.Status;
import java.util.Arrays;
import java.util.List;

/** Puts a puzzle to the solver. This is the one place where tests build a {@link Query}. */
final class Trial {
    /** Shared, so that every search works in arrays that another has left dirty. */
    private static final Solver SOLVER = new Solver();

    private final Puzzle puzzle;
    private final PreparedMaze maze;
    private Estimate heuristic;
    private double weight = 1;
    private Integer depthLimit;
    private int traceLimit = Integer.MAX_VALUE;
    private long expansions = Long.MAX_VALUE;
    private long bytes = Long.MAX_VALUE;

    Trial(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.maze = new PreparedMaze(Puzzles.maze(puzzle.world()));
    }

    Trial heuristic(Estimate heuristic) {
        this.heuristic = heuristic;
        return this;
    }

    Trial weight(double weight) {
        this.weight = weight;
        return this;
    }

    Trial depthLimit(Integer depthLimit) {
        this.depthLimit = depthLimit;
        return this;
    }

    Trial untraced() {
        this.traceLimit = 0;
        return this;
    }

    Trial maxExpansions(long expansions) {
        this.expansions = expansions;
        return this;
    }

    Trial maxBytes(long bytes) {
        this.bytes = bytes;
        return this;
    }

    Result run(Algorithm algorithm) {
        Query query = new Query(
                new Query.Places(points(puzzle.starts()), points(puzzle.goals()), List.of(), YAxis.DOWN),
                Query.Agent.of(Puzzles.movement(puzzle.world())),
                Query.Objective.of(Problem.PATH),
                new Query.Method(algorithm, heuristic, weight, depthLimit, Convention.TEXTBOOK),
                new Query.Output(traceLimit, null));
        Budget budget = new Budget(expansions, Budget.unlimited().deadline(), bytes);
        return new Result(puzzle, SOLVER.solve(maze, query, budget));
    }

    private static List<Point> points(List<Cell> cells) {
        return cells.stream().map(cell -> new Point(cell.x(), cell.y())).toList();
    }

    /** A solution in the oracle's terms. */
    record Result(Puzzle puzzle, Solution solution) {
        Status status() {
            return solution.status();
        }

        long expanded() {
            return solution.statistics().expanded();
        }

        List<Cell> trace() {
            return cells(solution.trace());
        }

        List<Cell> path() {
            return solution.route() == null ? List.of() : cells(solution.route().cells());
        }

        int steps() {
            return path().size() - 1;
        }

        /** Replays the actions, checks the path and the cost against that walk, and returns the cost. */
        double checkedCost() {
            assertThat(status()).isEqualTo(Status.FOUND);
            List<String> actions =
                    solution.route().actions().stream().map(Direction::toString).toList();
            Puzzle.Walk walk = puzzle.replay(path().get(0), actions);
            assertThat(path()).isEqualTo(walk.cells());
            assertThat(solution.route().cost()).isCloseTo(walk.cost(), within(1e-9));
            return walk.cost();
        }

        /** All that the same question must give again. */
        List<Object> essence() {
            var counts = solution.statistics();
            return List.of(status(), path(), counts.expanded(), counts.generated(), counts.maxFrontier());
        }

        private List<Cell> cells(int[] indices) {
            int width = puzzle.world().width();
            return Arrays.stream(indices)
                    .mapToObj(index -> new Cell(index % width, index / width))
                    .toList();
        }
    }
}
