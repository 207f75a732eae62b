package dev.mazeway.solve;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import dev.mazeway.maze.Box;
import dev.mazeway.maze.Footprint;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.YAxis;
import dev.mazeway.path.GoalZones;
import java.util.List;
import java.util.stream.IntStream;

/** Checks a query's places against the maze as the agent meets it, and turns them into cells. */
final class Stage {
    private final Query.Places places;
    private final Frame frame;
    private final Footprint footprint;
    private final Tables tables;
    private final Grid grid;
    private final boolean hasHeadings;

    Stage(PreparedMaze maze, Query.Places places, Query.Agent agent) {
        if (agent.size() > 1 && maze.maze().hasOneWayTiles()) {
            throw Refusal.unsupported("A maze with exits takes no agentSize above 1. Leave one of them out.");
        }
        this.places = places;
        this.hasHeadings = !agent.turning().isFree();
        this.frame = maze.frame(places.yAxis());
        this.footprint = Footprint.of(agent.size(), places.yAxis());
        this.tables = new Tables(maze, agent.movement(), footprint);
        this.grid = tables.grid();
    }

    Tables tables() {
        return tables;
    }

    Frame frame() {
        return frame;
    }

    Scene scene(Query.Objective objective) {
        int[] starts = starts();
        boolean goalMayBeWall = objective.goalMayBeWall();
        boolean hasGoals = !places.goals().isEmpty() || frame.maze().marks(Role.GOAL).length > 0;
        int[] goals = switch (objective.problem()) {
            case PATH -> goals(goalMayBeWall);
            case TOUR -> hasGoals ? goals(goalMayBeWall) : new int[0];
            case CORNERS -> corners(goalMayBeWall);
        };
        return new Scene(frame, starts, new GoalZones(gridFor(starts), goals, objective.goalRadius()), hasHeadings);
    }

    /** The grid with the blocked points, except those under an agent at a start. */
    Grid gridFor(int... starts) {
        if (places.blocked().isEmpty()) {
            return grid;
        }
        return grid.without(
                footprint.positionsBlockedBy(cells(places.blocked(), "blocked point"), starts, frame.maze()));
    }

    int[] starts() {
        return requireOpen(givenOrMarked(places.starts(), Role.START), "start", Refusal.Code.START_BLOCKED);
    }

    /** A mark that the agent cannot stand on is no mistake of this request, and is merely out of reach. */
    int[] goals(boolean mayBeWall) {
        int[] goals = givenOrMarked(places.goals(), Role.GOAL);
        return mayBeWall || places.goals().isEmpty() ? goals : requireOpen(goals, "goal", Refusal.Code.GOAL_BLOCKED);
    }

    private int[] corners(boolean mayBeWall) {
        Maze maze = grid.maze();
        int[] corners = Box.around(maze, IntStream.range(0, maze.cellCount()).filter(maze::isOpen))
                .corners(maze);
        return mayBeWall ? corners : requireOpen(corners, "corner", Refusal.Code.GOAL_BLOCKED);
    }

    private int[] givenOrMarked(List<Point> given, Role role) {
        String name = Names.of(role);
        int[] cells = given.isEmpty() ? frame.maze().marks(role) : cells(given, name);
        if (cells.length == 0) {
            throw new Refusal(
                    role == Role.START ? Refusal.Code.NO_START : Refusal.Code.NO_GOAL,
                    "There is no %s. Give one in the field %1$s, or mark one in the maze.".formatted(name));
        }
        return cells;
    }

    private int[] cells(List<Point> points, String what) {
        if (points.size() == 1) {
            return new int[] {frame.cell(points.get(0), what)};
        }
        IntHashSet seen = new IntHashSet(points.size());
        IntArrayList cells = new IntArrayList(points.size());
        for (Point point : points) {
            int cell = frame.cell(point, what);
            if (seen.add(cell)) {
                cells.add(cell);
            }
        }
        return cells.toArray();
    }

    private int[] requireOpen(int[] cells, String what, Refusal.Code code) {
        for (int cell : cells) {
            if (!grid.isOpen(cell)) {
                String fault = frame.maze().isOpen(cell)
                        ? "has no room for an agent of size " + footprint.size()
                                + ", which reaches toward greater x and y"
                        : "is a wall, "
                                + (frame.maze().hasCellCosts()
                                        ? "of cost 0 or less"
                                        : "drawn as "
                                                + Refusal.quote(
                                                        frame.maze().tile(cell).symbol()))
                                + " (y counts rows from the " + (frame.yAxis() == YAxis.UP ? "bottom)" : "top)");
                String remedy =
                        code == Refusal.Code.GOAL_BLOCKED ? ", or give a search a goalRadius to end near it" : "";
                throw new Refusal(
                        code, "The %s %s %s. Choose an open cell%s.".formatted(what, frame.point(cell), fault, remedy));
            }
        }
        return cells;
    }
}
