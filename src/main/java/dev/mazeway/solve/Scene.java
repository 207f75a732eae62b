package dev.mazeway.solve;

import dev.mazeway.maze.Box;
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

/** A query's places, checked and turned into cells of the grid that will be searched. */
public record Scene(Frame frame, int[] starts, GoalZones goals) {
    static Scene of(PreparedMaze prepared, Query query) {
        Query.Places places = query.places();
        Frame frame = new Frame(prepared.maze(), places.yAxis());
        Grid grid = prepared.grid(query.movement());
        int[] starts = cells(frame, places.starts(), Role.START);
        int[] goals = query.objective().problem() == Problem.CORNERS
                ? corners(frame)
                : cells(frame, places.goals(), Role.GOAL);
        return new Scene(frame, starts, new GoalZones(grid, goals, 0));
    }

    public Grid grid() {
        return goals.grid();
    }

    public int[] goalCells() {
        return goals.goals();
    }

    private static int[] cells(Frame frame, List<Point> given, Role role) {
        String name = Names.of(role);
        int[] cells = given.isEmpty()
                ? frame.maze().marks(role)
                : given.stream()
                        .distinct()
                        .mapToInt(point -> frame.cell(point, name))
                        .toArray();
        if (cells.length == 0) {
            throw new Refusal(
                    role == Role.START ? Refusal.Code.NO_START : Refusal.Code.NO_GOAL,
                    "There is no %s. Give one in the field %1$s, or mark one in the maze.".formatted(name));
        }
        for (int cell : cells) {
            if (!frame.maze().isOpen(cell)) {
                throw new Refusal(
                        role == Role.START ? Refusal.Code.START_BLOCKED : Refusal.Code.GOAL_BLOCKED,
                        "The %s %s is a wall. Choose an open cell; x counts columns, and y rows from the %s."
                                .formatted(name, frame.point(cell), frame.yAxis() == YAxis.UP ? "bottom" : "top"));
            }
        }
        return cells;
    }

    private static int[] corners(Frame frame) {
        Maze maze = frame.maze();
        int[] corners = Box.around(maze, IntStream.range(0, maze.cellCount()).filter(maze::isOpen))
                .corners(maze);
        for (int cell : corners) {
            if (!maze.isOpen(cell)) {
                throw new Refusal(Refusal.Code.GOAL_BLOCKED, "The corner " + frame.point(cell) + " is a wall.");
            }
        }
        return corners;
    }

    /** The cells of some states. Every problem packs its state as a cell plus a multiple of the cell count. */
    int[] cellsOf(long[] states) {
        int cellCount = frame.maze().cellCount();
        int[] cells = new int[states.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (int) (states[i] < cellCount ? states[i] : states[i] % cellCount);
        }
        return cells;
    }
}
