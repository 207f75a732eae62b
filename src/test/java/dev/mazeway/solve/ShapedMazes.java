package dev.mazeway.solve;

import dev.mazeway.format.Redrawing;
import dev.mazeway.format.text.Layouts;
import dev.mazeway.graph.Path;
import dev.mazeway.graph.Reach;
import dev.mazeway.graph.hierarchy.ContractionHierarchy;
import dev.mazeway.grid.Diagonal;
import dev.mazeway.grid.Grid;
import dev.mazeway.grid.Movement;
import dev.mazeway.grid.Turning;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Hex;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Position;
import dev.mazeway.maze.Tile;
import dev.mazeway.maze.Topology;
import dev.mazeway.maze.YAxis;
import dev.mazeway.maze.change.Changes;
import dev.mazeway.oracle.Cell;
import dev.mazeway.oracle.Move;
import dev.mazeway.oracle.ShapedWorld;
import dev.mazeway.oracle.ShapedWorld.Errand;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.solve.check.CheckJob;
import dev.mazeway.solve.matrix.Matrix;
import dev.mazeway.solve.matrix.MatrixJob;
import dev.mazeway.solve.world.maze.MazeWorld;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The oracle's shaped worlds in the product's terms. */
final class ShapedMazes {
    private ShapedMazes() {}

    static Query.Agent agent(ShapedWorld world, Errand errand) {
        return new Query.Agent(
                movement(world),
                1,
                new Turning(errand.turnCost(), direction(errand.heading()), direction(errand.goalHeading())));
    }

    static Movement movement(ShapedWorld world) {
        return new Movement(Diagonal.valueOf(world.corners().name()), Math.sqrt(2));
    }

    private static Direction direction(Move move) {
        return move == null ? null : Direction.valueOf(move.name());
    }

    static List<Point> points(List<Cell> cells) {
        return cells.stream().map(cell -> new Point(cell.x(), cell.y())).toList();
    }

    /** Each cell has a tile of its own. */
    static Maze maze(ShapedWorld world) {
        char[] cells = new char[world.cells().size()];
        List<Tile> tiles = new ArrayList<>();
        for (Cell cell : world.cells()) {
            cells[tiles.size()] = (char) tiles.size();
            int walls = Direction.bitsOf(world.walls().getOrDefault(cell, Set.of()).stream()
                    .map(ShapedMazes::direction)
                    .toList());
            tiles.add(
                    new Tile("" + tiles.size(), world.costs().getOrDefault(cell, 0.0), null, Tile.ANY_EXIT, walls, 0));
        }
        return Maze.ofTiles(world.width(), cells, tiles, null)
                .joinedBy(new Topology(
                        world.wrap().isEmpty()
                                ? null
                                : Topology.Wrap.valueOf(world.wrap().toUpperCase(Locale.ROOT)),
                        world.hex().isEmpty() ? null : Hex.valueOf(world.hex().toUpperCase(Locale.ROOT)),
                        world.links().stream()
                                .map(link -> new Topology.Link(
                                        new Position(
                                                link.from().x(), link.from().y()),
                                        new Position(link.to().x(), link.to().y()),
                                        link.cost(),
                                        true,
                                        link.action()))
                                .toList()));
    }
}
