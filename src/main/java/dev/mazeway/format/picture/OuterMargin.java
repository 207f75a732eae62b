package dev.mazeway.format.picture;

import dev.mazeway.maze.Box;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The floor around a maze's outer wall, through which a path could leave by the entrance and walk round to the exit. */
final class OuterMargin {
    private static final double WALLED_SHARE = 0.75;

    /** One side of the rectangle around the walls. Its cells are {@code along} apart, and {@code out} leads away from the maze. */
    private record Side(int first, int length, int along, int out, int depth) {
        int cell(int position, int distance) {
            return first + position * along + distance * out;
        }
    }

    private final char[] tiles;
    private final int width;
    private final Box walls;

    /** Clockwise from the top. */
    private final List<Side> sides;

    OuterMargin(int width, char[] tiles) {
        int height = tiles.length / width;
        this.tiles = tiles;
        this.width = width;
        this.walls = Box.around(width, IntStream.range(0, tiles.length).filter(this::isWall));
        int topLeft = walls.top() * width + walls.left();
        int bottomRight = walls.bottom() * width + walls.right();
        this.sides = walls.width() == 0
                ? List.of()
                : List.of(
                        new Side(topLeft, walls.width(), 1, -width, walls.top()),
                        new Side(topLeft + walls.width() - 1, walls.height(), width, 1, width - 1 - walls.right()),
                        new Side(bottomRight, walls.width(), -1, width, height - 1 - walls.bottom()),
                        new Side(bottomRight - walls.width() + 1, walls.height(), -width, -1, walls.left()));
    }

    /** Whether the walls are an outer wall with two gaps that the margin joins. */
    boolean joinsTwoGaps() {
        if (Math.min(walls.width(), walls.height()) < 3
                || sides.stream().anyMatch(side -> gapCells(side).count() > (1 - WALLED_SHARE) * side.length())) {
            return false;
        }
        // The margin goes round a corner where both sides have one.
        for (int first = 0; first < sides.size(); first++) {
            long gaps = 0;
            for (int next = 0;
                    next < sides.size()
                            && sides.get((first + next) % sides.size()).depth() > 0;
                    next++) {
                gaps += gapCount(sides.get((first + next) % sides.size()));
            }
            if (gaps >= 2) {
                return true;
            }
        }
        return false;
    }

    /** Makes the margin wall, but for the strips straight out from the gaps, and the marks with their ways to those. */
    void close() {
        BitSet kept = new BitSet();
        for (Side side : sides) {
            int[] gaps = gapCells(side).toArray();
            for (int position = 0; position < side.length() && gaps.length > 0; position++) {
                int nearest = nearest(gaps, position);
                for (int distance = 1; distance <= side.depth(); distance++) {
                    boolean isOpen = position == nearest || tiles[side.cell(position, distance)] != PictureReader.FLOOR;
                    for (int at = position;
                            isOpen && !kept.get(side.cell(at, distance));
                            at += Integer.signum(nearest - at)) {
                        kept.set(side.cell(at, distance));
                    }
                }
            }
        }
        for (int cell = 0; cell < tiles.length && !sides.isEmpty(); cell++) {
            if (tiles[cell] == PictureReader.FLOOR && !kept.get(cell) && !walls.contains(cell % width, cell / width)) {
                tiles[cell] = PictureReader.WALL;
            }
        }
    }

    private static int nearest(int[] sorted, int position) {
        int found = Arrays.binarySearch(sorted, position);
        int after = found >= 0 ? found : Math.min(-found - 1, sorted.length - 1);
        int before = Math.max(0, after - 1);
        return Math.abs(sorted[before] - position) < Math.abs(sorted[after] - position)
                ? sorted[before]
                : sorted[after];
    }

    private IntStream gapCells(Side side) {
        return IntStream.range(0, side.length()).filter(position -> !isWall(side.cell(position, 0)));
    }

    /** A gap at a corner counts for the side that ends there. */
    private long gapCount(Side side) {
        return gapCells(side)
                .filter(position -> position > 0 && isWall(side.cell(position - 1, 0)))
                .count();
    }

    private boolean isWall(int cell) {
        return tiles[cell] == PictureReader.WALL;
    }
}
