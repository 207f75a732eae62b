package dev.mazeway.grid;

import com.carrotsearch.hppc.IntHashSet;
import dev.mazeway.grid.shape.Lattice;
import dev.mazeway.grid.shape.Squares;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.OpenBits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Turns movement rules into one byte for each cell, with a bit for every legal step out of it. */
final class MoveTable {
    /** For eight cells' bits, a word that has each in the lowest bit of a byte of its own. */
    private static final long[] SPREAD = new long[1 << Byte.SIZE];

    static {
        Arrays.setAll(
                SPREAD,
                bits -> IntStream.range(0, Byte.SIZE)
                        .mapToLong(bit -> ((bits >> bit) & 1L) << (Byte.SIZE * bit))
                        .sum());
    }

    private MoveTable() {}

    static byte[] of(Maze maze, Movement movement) {
        Lattice lattice = Lattice.of(maze, movement);
        StepRules rules = new StepRules(lattice, movement.diagonal(), maze::isOpen);
        boolean isSquare = lattice instanceof Squares;
        byte[] moves = isSquare ? betweenOpenSquares(maze, movement.diagonal()) : new byte[maze.cellCount()];
        if (!isSquare || maze.hasOneWayTiles() || maze.hasThinWalls()) {
            for (int cell = 0; cell < moves.length; cell++) {
                moves[cell] = (byte) rules.legal(cell, isSquare ? moves[cell] & 0xFF : lattice.directions());
            }
        }
        return moves;
    }

    /** The table of a maze that differs from that of another table in only these cells. */
    static byte[] patched(byte[] before, int[] changed, Lattice lattice, Diagonal diagonal) {
        StepRules rules = new StepRules(lattice, diagonal, lattice.maze()::isOpen);
        byte[] moves = before.clone();
        IntHashSet done = new IntHashSet();
        for (int cell : changed) {
            rules.forEachAround(cell, near -> {
                if (done.add(near)) {
                    moves[near] = (byte) rules.legal(near, lattice.directions());
                }
            });
        }
        return moves;
    }

    /** Works on 64 cells at a time, and knows only which are open. */
    private static byte[] betweenOpenSquares(Maze maze, Diagonal diagonal) {
        OpenBits open = maze.openBits();
        byte[] moves = new byte[maze.cellCount()];
        long[] legal = new long[Direction.COUNT];
        ByteBuffer line = ByteBuffer.allocate(open.wordsPerLine() * Long.SIZE).order(ByteOrder.LITTLE_ENDIAN);
        for (int row = 0; row < maze.height(); row++) {
            for (int word = 0; word < open.wordsPerLine(); word++) {
                findLegal(open, (row + 1) * open.wordsPerLine() + word, diagonal, legal);
                for (int first = 0; first < Long.SIZE; first += Byte.SIZE) {
                    long eightCells = 0;
                    for (int direction = 0; direction < Direction.COUNT; direction++) {
                        eightCells |= SPREAD[(int) (legal[direction] >>> first) & 0xFF] << direction;
                    }
                    line.putLong(word * Long.SIZE + first, eightCells);
                }
            }
            line.get(1, moves, maze.cell(0, row), maze.width());
        }

        return moves;
    }

    /** For each direction, the cells of one word from which it is legal. */
    private static void findLegal(OpenBits open, int word, Diagonal diagonal, long[] legal) {
        long here = open.words()[word];
        for (int direction = 0; direction < Direction.COUNT; direction++) {
            Direction step = Direction.of(direction);
            long passable = step.isDiagonal()
                    ? diagonal.allows(neighbours(open, word, step.dx(), 0), neighbours(open, word, 0, step.dy()))
                    : -1;
            legal[direction] = here & passable & neighbours(open, word, step.dx(), step.dy());
        }
    }

    private static long neighbours(OpenBits open, int word, int dx, int dy) {
        int inLine = word + dy * open.wordsPerLine();
        return dx == 0 ? open.words()[inLine] : dx > 0 ? open.after(inLine) : open.before(inLine);
    }
}
