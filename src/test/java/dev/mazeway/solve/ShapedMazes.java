package dev.mazeway.solve;

import dev.mazeway.grid.Diagonal;
import dev.mazeway.grid.Movement;
import dev.mazeway.grid.Turning;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Hex;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Position;
import dev.mazeway.maze.Tile;
import dev.mazeway.maze.Topology;
import dev.mazeway.oracle.Cell;
import dev.mazeway.oracle.Errand;
import dev.mazeway.oracle.Move;
import dev.mazeway.oracle.ShapedWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The oracle's shaped worlds in the product's terms. */
final class ShapedMazes {
    private ShapedMazes() {}

    static Query.Agent agent(ShapedWorld world, Errand errand) {
        Errand.Turns turns = errand.turns();
        return new Query.Agent(
                movement(world),
                world.extras().agentSize(),
                new Turning(turns.cost(), direction(turns.heading()), direction(turns.goalHeading())));
    }

    static Movement movement(ShapedWorld world) {
        return new Movement(Diagonal.valueOf(world.corners().name()), Math.sqrt(2));
    }

    private static Direction direction(Move move) {
        return move == null ? null : Direction.valueOf(move.name());
    }

    private static int bits(Set<Move> moves) {
        return Direction.bitsOf(moves.stream().map(ShapedMazes::direction).toList());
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
            Set<Move> exits = world.extras().exits().get(cell);
            tiles.add(new Tile(
                    "" + tiles.size(),
                    world.costs().getOrDefault(cell, 0.0),
                    null,
                    exits == null ? Tile.ANY_EXIT : bits(exits),
                    bits(world.walls().getOrDefault(cell, Set.of())),
                    bits(world.extras().faces().getOrDefault(cell, Set.of()))));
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
