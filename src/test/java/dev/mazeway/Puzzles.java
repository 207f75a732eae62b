package dev.mazeway;

import dev.mazeway.format.Dialect;
import dev.mazeway.format.Layouts;
import dev.mazeway.format.Legend;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.Diagonal;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Movement;
import dev.mazeway.maze.Tile;
import dev.mazeway.oracle.Puzzle;
import dev.mazeway.oracle.RandomPuzzles;
import dev.mazeway.oracle.World;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Provide;
import net.jqwik.api.domains.DomainContextBase;

/** The oracle's puzzles, as jqwik parameters and in the product's terms. */
public final class Puzzles extends DomainContextBase {
    /** Every property takes this seed, so that every run tries the same cases. */
    public static final String SEED = "20240229";

    private static final int LONGEST_SIDE = 14;

    @Provide
    Arbitrary<Puzzle> puzzles() {
        return Arbitraries.randomValue(random -> new RandomPuzzles(random.nextLong()).next(LONGEST_SIDE));
    }

    public static Maze maze(World world) {
        List<Tile> tiles = world.tileCosts().entrySet().stream()
                .map(tile -> new Tile(tile.getKey().toString(), tile.getValue(), null))
                .toList();
        return Layouts.read(String.join("\n", world.rows()), Dialect.PLAIN, new Legend(tiles), SizeLimits.DEFAULT)
                .maze();
    }

    public static Movement movement(World world) {
        return new Movement(Diagonal.valueOf(world.corners().name()), world.diagonalCost());
    }
}
