package dev.mazeway.oracle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Small puzzles of every kind. The same seed gives the same puzzles. */
public final class RandomPuzzles {
    private static final Map<Character, Double> TERRAIN = Map.of('~', 5.0, ':', 2.0, '=', 0.5);

    private final Random random;

    public RandomPuzzles(long seed) {
        random = new Random(seed);
    }

    /** Mostly one start and one goal; now and then several, or a crowd of goals. */
    public Puzzle next(int longestSide) {
        World world = nextWorld(longestSide);
        return new Puzzle(world, someCells(world, oneOf(1, 1, 1, 3)), someCells(world, oneOf(1, 1, 1, 1, 2, 4, 20)));
    }

    /** Has at least one open cell. */
    public World nextWorld(int longestSide) {
        int width = 1 + random.nextInt(longestSide);
        int height = 1 + random.nextInt(longestSide);
        double walls = oneOf(0.0, 0.15, 0.3, 0.45);
        String floors = oneOf(".", ".", "...~", ".~:=", "~:", "=");
        List<String> rows =
                Stream.generate(() -> row(width, walls, floors)).limit(height).toList();
        Corners corners = random.nextInt(4) == 0 ? Corners.NEVER : oneOf(Corners.values());
        World world = new World(rows, TERRAIN, corners, oneOf(Math.sqrt(2), Math.sqrt(2), 1.0, 1.25, 1.5, 2.0));
        return world.openCells().isEmpty() ? nextWorld(longestSide) : world;
    }

    private String row(int width, double walls, String floors) {
        StringBuilder row = new StringBuilder();
        for (int x = 0; x < width; x++) {
            row.append(random.nextDouble() < walls ? World.WALL : floors.charAt(random.nextInt(floors.length())));
        }
        return row.toString();
    }

    private List<Cell> someCells(World world, int atMost) {
        List<Cell> cells = new ArrayList<>(world.openCells());
        Collections.shuffle(cells, random);
        return List.copyOf(cells.subList(0, Math.min(atMost, cells.size())));
    }

    @SafeVarargs
    private <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
