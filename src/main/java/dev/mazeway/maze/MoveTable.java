package dev.mazeway.maze;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** Turns movement rules into one byte for each cell, with a bit for every legal step out of it. */
final class MoveTable {
    /** A neighbourhood is the openness of 3×3 cells: three bits a column, the east column lowest, north lowest in it. */
    private static final int NEIGHBOURHOODS = 1 << 9;

    private static final Map<Diagonal, byte[]> MOVES_BY_NEIGHBOURHOOD = new EnumMap<>(Diagonal.class);

    static {
        for (Diagonal diagonal : Diagonal.values()) {
            byte[] moves = new byte[NEIGHBOURHOODS];
            for (int neighbourhood = 0; neighbourhood < NEIGHBOURHOODS; neighbourhood++) {
                moves[neighbourhood] = (byte) legalMoves(neighbourhood, diagonal);
            }
            MOVES_BY_NEIGHBOURHOOD.put(diagonal, moves);
        }
    }

    private MoveTable() {}

    static byte[] of(Maze maze, Diagonal diagonal) {
        byte[] lookup = Objects.requireNonNull(MOVES_BY_NEIGHBOURHOOD.get(diagonal));
        byte[] openness = new byte[maze.palette().size()];
        for (int tile = 0; tile < openness.length; tile++) {
            openness[tile] = (byte) (maze.palette().get(tile).isOpen() ? 1 : 0);
        }
        int width = maze.width();
        byte[] moves = new byte[maze.cellCount()];
        // The three bits of each column around the current row; the extra entry is the wall east of the maze.
        byte[] columns = new byte[width + 1];
        for (int row = -1; row < maze.height(); row++) {
            int below = (row + 1) * width;
            boolean hasBelow = row + 1 < maze.height();
            for (int x = 0; x < width; x++) {
                columns[x] = (byte) (columns[x] >> 1 | (hasBelow ? openness[maze.tileIndex(below + x)] << 2 : 0));
            }
            int neighbourhood = columns[0];
            for (int x = 0; row >= 0 && x < width; x++) {
                neighbourhood = neighbourhood << 3 | columns[x + 1];
                moves[below - width + x] = lookup[neighbourhood & (NEIGHBOURHOODS - 1)];
            }
        }
        if (maze.hasOneWayTiles()) {
            applyExits(maze, moves);
        }
        return moves;
    }

    private static void applyExits(Maze maze, byte[] moves) {
        for (int cell = 0; cell < moves.length; cell++) {
            int exits = maze.tile(cell).exits();
            moves[cell] &= (byte) exits;
            if (Integer.bitCount(exits) == 1) {
                Direction only = Direction.of(Integer.numberOfTrailingZeros(exits));
                if (maze.contains((long) maze.column(cell) + only.dx(), (long) maze.row(cell) + only.dy())) {
                    moves[cell + maze.cell(only.dx(), only.dy())] &=
                            (byte) ~only.opposite().bit();
                }
            }
        }
    }

    private static int legalMoves(int neighbourhood, Diagonal diagonal) {
        int moves = 0;
        for (Direction step : Direction.values()) {
            int openSides = openness(neighbourhood, step.dx(), 0) + openness(neighbourhood, 0, step.dy());
            boolean endsOpen = openness(neighbourhood, 0, 0) + openness(neighbourhood, step.dx(), step.dy()) == 2;
            if (endsOpen && (!step.isDiagonal() || diagonal.allows(openSides))) {
                moves |= step.bit();
            }
        }
        return moves;
    }

    private static int openness(int neighbourhood, int dx, int dy) {
        return (neighbourhood >> bitIndex(dx, dy)) & 1;
    }

    private static int bitIndex(int dx, int dy) {
        return 3 * (1 - dx) + dy + 1;
    }
}
