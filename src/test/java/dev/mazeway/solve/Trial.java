package dev.mazeway.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mazeway.Puzzles;
import dev.mazeway.WorkClock;
import dev.mazeway.grid.Grid;
import dev.mazeway.grid.Turning;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.YAxis;
import dev.mazeway.oracle.Cell;
import dev.mazeway.oracle.Puzzle;
import dev.mazeway.oracle.Quest;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.ResourceListener;
import dev.mazeway.search.frontier.TieBreak;
import dev.mazeway.solve.field.Field;
import dev.mazeway.solve.field.FieldJob;
import dev.mazeway.solve.field.FieldQuery;
import dev.mazeway.solve.method.ResolvedQuery;
import dev.mazeway.solve.world.maze.MazeWorld;
import java.util.Arrays;
import java.util.List;

/** Puts a puzzle to the solver. This is the one place where tests build a {@link Query}. */
final class Trial {
    /** Shared, so that every search works in arrays that another has left dirty. */
    private static final Solver SOLVER = new Solver();

    private final Quest quest;
    private PreparedMaze maze;
    private Point offset = Point.ORIGIN;
    private Convention convention = Convention.TEXTBOOK;
    private Simplify simplify;
    private Query.Ties ties = Query.Ties.USUAL;
    private boolean steps;
    private boolean partial;
    private HeuristicType heuristic;
    private double weight = 1;
    private double effort = 1;
    private ResourceListener listener = ResourceListener.NONE;
    private Integer depthLimit;
    private int traceLimit = Integer.MAX_VALUE;
    private long expansions = Long.MAX_VALUE;
    private long deadline = Budget.unlimited().deadline().getAsLong();
    private long bytes = Long.MAX_VALUE;

    Trial(Puzzle puzzle) {
        this(Quest.of(puzzle, Quest.Kind.PATH, 0));
    }

    Trial(Quest quest) {
        this.quest = quest;
        this.maze = new PreparedMaze(Puzzles.maze(quest.world(), quest.faces()));
    }

    Trial offset(int x, int y) {
        this.offset = new Point(x, y);
        this.maze = new PreparedMaze(maze.maze().at(offset));
        return this;
    }

    /** Gives the maze the tables of one that is kept. */
    Trial kept() {
        this.maze = PreparedMaze.forManySearches(maze.maze());
        return this;
    }

    /** Searches a maze that other trials search too, and shares its tables. */
    Trial on(PreparedMaze shared) {
        this.maze = shared;
        return this;
    }

    Trial ties(TieBreak tieBreak, List<Direction> successorOrder) {
        this.ties = new Query.Ties(tieBreak, successorOrder, null);
        return this;
    }

    Trial withSteps() {
        this.steps = true;
        return this;
    }

    Trial convention(Convention convention) {
        this.convention = convention;
        return this;
    }

    Trial simplify(Simplify simplify) {
        this.simplify = simplify;
        return this;
    }

    Trial partial(boolean partial) {
        this.partial = partial;
        return this;
    }

    Trial heuristic(HeuristicType heuristic) {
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

    Trial effort(double effort) {
        this.effort = effort;
        return this;
    }

    Trial outOfTimeAfter(long steps) {
        this.deadline = steps;
        this.listener = new WorkClock();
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

    Trial outOfTime() {
        this.deadline = System.nanoTime() - 1;
        return this;
    }

    Trial maxBytes(long bytes) {
        this.bytes = bytes;
        return this;
    }

    Result run(Algorithm algorithm) {
        Problem problem = quest.kind() == Quest.Kind.PATH ? Problem.PATH : Problem.TOUR;
        Query query = new Query(
                places(quest.starts(), quest.goals()),
                agent(),
                new Query.Objective(problem, quest.radius(), quest.kind() == Quest.Kind.CLOSED_TOUR, partial),
                new Query.Strategy(
                        algorithm,
                        heuristic,
                        weight,
                        depthLimit,
                        convention,
                        RepeatedStates.SKIP_REACHED,
                        effort,
                        ties),
                new Query.Output(traceLimit, steps, simplify, null));
        return new Result(quest, SOLVER.solve(maze, query, budget()));
    }

    ResolvedQuery resolved() {
        Query query = new Query(
                places(quest.starts(), quest.goals()),
                agent(),
                new Query.Objective(Problem.TOUR, quest.radius(), false, false),
                Query.Strategy.of(Algorithm.AUTO),
                Query.Output.PLAIN);
        SearchContext context = new SearchContext(Budget.unlimited());
        return ResolvedQuery.of(query, MazeWorld.of(maze), context);
    }

    Grid grid() {
        return (Grid) resolved().world().graph();
    }

    Field range(double maxCost) {
        return SOLVER.run(
                new FieldJob(MazeWorld.of(maze), new FieldQuery(places(quest.starts(), List.of()), agent(), maxCost)),
                budget());
    }

    Field flow(double maxCost) {
        return SOLVER.run(
                new FieldJob(MazeWorld.of(maze), new FieldQuery(places(List.of(), quest.goals()), agent(), maxCost)),
                budget());
    }

    Frame frame() {
        return new Frame(maze.maze(), places(List.of(), List.of()).yAxis());
    }

    /** A cell as the caller names it. */
    Point point(Cell cell) {
        int y = quest.world().body().yIsUp() ? quest.world().height() - 1 - cell.y() : cell.y();
        return new Point(cell.x() + offset.x(), y + offset.y());
    }

    private Query.Locations places(List<Cell> starts, List<Cell> goals) {
        YAxis yAxis = quest.world().body().yIsUp() ? YAxis.UP : YAxis.DOWN;
        return new Query.Locations(points(starts), points(goals), points(quest.blocked()), yAxis);
    }

    private Query.Agent agent() {
        Direction heading = quest.heading() == null
                ? null
                : Direction.valueOf(quest.heading().name());
        return new Query.Agent(
                Puzzles.movement(quest.world()),
                quest.world().body().size(),
                new Turning(quest.turnCost(), heading, null));
    }

    private Budget budget() {
        return new Budget(expansions, deadline, bytes, listener);
    }

    private List<Point> points(List<Cell> cells) {
        return cells.stream().map(this::point).toList();
    }

    /** A solution in the oracle's terms. */
    record Result(Quest quest, Solution solution) {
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
            return solution.path() == null ? List.of() : cells(solution.path().nodes());
        }

        int steps() {
            return path().size() - 1;
        }

        /** Replays the actions, checks the path and the cost against that walk, and returns the cost. */
        double checkedCost() {
            assertThat(status()).isEqualTo(Status.FOUND);
            assertThat(quest.isDoneBy(path()))
                    .as("%s ends the quest, and no sooner", path())
                    .isTrue();
            return walkedCost();
        }

        /** The same for a path that need not reach a goal. */
        double walkedCost() {
            List<String> actions = solution.actions();
            Puzzle.Walk walk = quest.replay(path().get(0), actions);
            assertThat(path()).isEqualTo(walk.cells());
            assertThat(solution.path().cost()).isCloseTo(walk.cost(), within(1e-12 * walk.cost()));
            return walk.cost();
        }

        /** All that the same question must give again. */
        List<Object> essence() {
            var counts = solution.statistics();
            return List.of(status(), path(), counts.expanded(), counts.generated(), counts.maxFrontier());
        }

        List<Cell> cells(int[] indices) {
            int width = quest.world().width();
            return Arrays.stream(indices)
                    .mapToObj(index -> new Cell(index % width, index / width))
                    .toList();
        }
    }
}
