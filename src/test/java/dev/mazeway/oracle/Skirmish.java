package dev.mazeway.oracle;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A small random map with units on it, and the plainest code for the rules of a unit's turn. A cell is y × width + x.
 *
 * @param rows # is wall, ~ costs 3, and < and = are shelves that face west, and north and south
 * @param sidesNeeded how many of the cells beside a diagonal step must be open; 3 forbids such steps
 */
public record Skirmish(List<String> rows, int sidesNeeded, int size, Set<Integer> blocked, Set<Integer> noExit) {
    public static final int SIDE = 6;
    private static final double NONE = Double.POSITIVE_INFINITY;

    public static Skirmish random(Random random) {
        List<String> rows = IntStream.range(0, SIDE)
                .mapToObj(y -> random.ints(SIDE, 0, 20)
                        .mapToObj(i -> "...............~~#<=".substring(i, i + 1))
                        .collect(Collectors.joining()))
                .toList();
        int size = random.nextInt(4) == 0 ? 2 : 1;
        return new Skirmish(
                rows,
                random.nextInt(4),
                size,
                cells(random, random.nextInt(4)),
                cells(random, size == 1 ? random.nextInt(4) : 0));
    }

    private static Set<Integer> cells(Random random, int count) {
        return random.ints(count, 0, SIDE * SIDE).boxed().collect(Collectors.toSet());
    }

    /** The same map for a unit that begins at a position, and so is not in its own way. */
    public Skirmish from(int start) {
        Set<Integer> others = new HashSet<>(blocked);
        Set<Integer> traps = new HashSet<>(noExit);
        under(start).forEach(others::remove);
        traps.remove(start);
        return new Skirmish(rows, sidesNeeded, size, others, traps);
    }

    private char tile(int x, int y) {
        return Math.min(x, y) < 0 || Math.max(x, y) >= SIDE ? '#' : rows.get(y).charAt(x);
    }

    private boolean isFree(int x, int y) {
        return ".~".indexOf(tile(x, y)) >= 0 && !blocked.contains(y * SIDE + x);
    }

    public boolean fits(int position) {
        return fits(position % SIDE, position / SIDE);
    }

    private boolean fits(int x, int y) {
        return IntStream.range(0, size * size).allMatch(i -> isFree(x + i % size, y + i / size));
    }

    private IntStream under(int position) {
        return IntStream.range(0, size * size).map(i -> position + i % size + i / size * SIDE);
    }

    public boolean isShelf(int cell) {
        return "<=".indexOf(tile(cell % SIDE, cell / SIDE)) >= 0;
    }

    /** Whether a unit that fits at a position reaches a goal from there. */
    public boolean reaches(int position, int goal, int radius, boolean beside) {
        if (!isShelf(goal) && radius == 0 && !beside) {
            return position == goal;
        }
        return under(position).anyMatch(cell -> {
            int x = cell % SIDE;
            int y = cell / SIDE;
            int dx = goal % SIDE - x;
            int dy = goal / SIDE - y;
            int steps = sidesNeeded == 3 ? Math.abs(dx) + Math.abs(dy) : Math.max(Math.abs(dx), Math.abs(dy));
            if (isShelf(goal)) {
                return steps <= Math.max(1, radius) && (tile(x + dx, y + dy) == '<' ? dy == 0 && dx > 0 : dx == 0);
            }
            int sides = (isFree(x + dx, y) ? 1 : 0) + (isFree(x, y + dy) ? 1 : 0);
            return beside ? steps <= 1 && (dx * dy == 0 || sides >= sidesNeeded) : steps <= radius;
        });
    }

    /** What a step from a position to another costs; infinity if there is no such step. */
    public double step(int from, int to) {
        int x = from % SIDE;
        int y = from / SIDE;
        int dx = to % SIDE - x;
        int dy = to / SIDE - y;
        int sides = (fits(x + dx, y) ? 1 : 0) + (fits(x, y + dy) ? 1 : 0);
        if (Math.max(Math.abs(dx), Math.abs(dy)) != 1
                || !fits(from)
                || !fits(to)
                || noExit.contains(from)
                || (dx * dy != 0 && sides < sidesNeeded)) {
            return NONE;
        }
        return (under(to).anyMatch(cell -> tile(cell % SIDE, cell / SIDE) == '~') ? 3 : 1) * Math.hypot(dx, dy);
    }

    /** The least cost between every two positions, by Floyd and Warshall's algorithm. */
    public double[][] costs() {
        double[][] costs = new double[SIDE * SIDE][SIDE * SIDE];
        for (int from = 0; from < costs.length; from++) {
            for (int to = 0; to < costs.length; to++) {
                costs[from][to] = from == to && fits(from) ? 0 : step(from, to);
            }
        }
        for (int via = 0; via < costs.length; via++) {
            for (double[] row : costs) {
                for (int to = 0; to < costs.length; to++) {
                    row[to] = Math.min(row[to], row[via] + costs[via][to]);
                }
            }
        }
        return costs;
    }

    /** The least cost of reaching a goal, given the costs of all positions. */
    public double least(double[] costs, int goal, int radius, boolean beside) {
        return IntStream.range(0, costs.length)
                .filter(at -> fits(at) && reaches(at, goal, radius, beside))
                .mapToDouble(at -> costs[at])
                .min()
                .orElse(NONE);
    }
}
