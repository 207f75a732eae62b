package dev.mazeway.solve.world.maze;

import dev.mazeway.graph.Path;
import dev.mazeway.grid.Grid;
import dev.mazeway.grid.Metric;
import dev.mazeway.grid.NearestCell;
import dev.mazeway.grid.StraightenedPath;
import dev.mazeway.grid.Waypoints;
import dev.mazeway.maze.Box;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.YAxis;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.Simplify;
import dev.mazeway.solve.world.Geometry;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The positions of a maze's cells. */
record GridGeometry(Grid grid, Frame frame) implements Geometry {
    @Override
    public int[] corners() {
        Maze maze = grid.maze();
        return Box.around(maze.width(), IntStream.range(0, maze.cellCount()).filter(maze::isOpen))
                .corners(maze);
    }

    @Override
    public IntToDoubleFunction distanceTo(int[] goals, SearchContext context) {
        return new NearestCell(grid.lattice(), Metric.euclidean(), goals, context)::distance;
    }

    @Override
    public int[] waypoints(Path path, Simplify simplify, IntStream kept) {
        Waypoints waypoints = new Waypoints(path, grid);
        return simplify == Simplify.TURNS ? waypoints.turns() : waypoints.smooth(kept);
    }

    @Override
    public boolean hasFreeDiagonals() {
        return grid.movement().hasFreeDiagonals();
    }

    @Override
    public Path straightened(Path path, IntPredicate staysAtIndex, IntPredicate isEnd) {
        return new StraightenedPath(path, grid).result(staysAtIndex, isEnd);
    }

    @Override
    public boolean isStraight(int action) {
        return action < Direction.STRAIGHT_COUNT;
    }

    @Override
    public Window around(BitSet cells) {
        Maze maze = frame.maze();
        Box box = Box.around(maze.width(), cells.stream());
        boolean isUp = frame.yAxis() == YAxis.UP;
        int first = cells.isEmpty()
                ? frame.cell(maze.offset(), "offset")
                : maze.cell(box.left(), isUp ? box.bottom() : box.top());
        return new Window(first, box.width(), box.height(), isUp ? -maze.width() : maze.width());
    }

    @Override
    public boolean mayPassCornerOf(int cell) {
        return grid.movement().hasDiagonals() && grid.maze().tile(cell).limitsExits();
    }

    @Override
    public boolean isSquares() {
        return grid.maze().topology().hex() == null;
    }
}
