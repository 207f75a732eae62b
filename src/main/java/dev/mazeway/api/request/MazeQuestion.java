package dev.mazeway.api.request;

import dev.mazeway.api.request.maze.MazeChanges;
import dev.mazeway.api.request.maze.MazeFields;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.change.Changes;
import dev.mazeway.service.Limits;
import dev.mazeway.solve.Query;
import java.util.List;
import java.util.function.IntPredicate;

/** A request that asks something about a maze. */
public interface MazeQuestion {
    MazeFields maze();

    Query.Locations locations();

    default Changes toChanges(Limits limits) {
        return MazeChanges.toChanges(maze().changes(), null, locations().yAxis(), limits);
    }

    /** Whether the request could be answered on this reading of its maze. */
    default boolean suits(Maze maze) {
        return allOn(locations().starts(), maze, maze::isOpenOrShelf);
    }

    default Frame frameOf(Maze maze) {
        return new Frame(maze, locations().yAxis());
    }

    /** Whether all points lie in the maze, on cells that pass the test. */
    default boolean allOn(List<? extends Location> points, Maze maze, IntPredicate test) {
        Frame frame = frameOf(maze);
        return points.stream().allMatch(point -> frame.contains(point) && test.test(frame.cell(point, "point")));
    }
}
