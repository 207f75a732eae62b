package dev.mazeway.solve;

import dev.mazeway.oracle.Body;
import dev.mazeway.oracle.Cell;
import dev.mazeway.oracle.Corners;
import dev.mazeway.oracle.Puzzle;
import dev.mazeway.oracle.Quest;
import dev.mazeway.oracle.World;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Random quests that jump points can serve: one cost, and four moves or eight that cut no corners. */
record EvenGround(Random random) {
    EvenGround(long seed) {
        this(new Random(seed));
    }

    /** Walls of single cells and of long bars, with at least one place for the agent. */
    World world(int width, int height) {
        char[][] cells = new char[height][width];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, '.'));
        int longest = oneOf(1, 1, 4, 12);
        double walls = oneOf(0.0, 0.01, 0.05, 0.15, 0.3) * width * height;
        for (int drawn = 0; drawn < walls; ) {
            int x = random.nextInt(width);
            int y = random.nextInt(height);
            int across = random.nextInt(2);
            for (int left = 1 + random.nextInt(longest); left > 0 && x < width && y < height; left--, drawn++) {
                cells[y][x] = World.WALL;
                x += across;
                y += 1 - across;
            }
        }
        World world = World.of(Arrays.stream(cells).map(String::new).toArray(String[]::new))
                .withTileCosts(Map.of('.', oneOf(1.0, 1.0, 0.3, 7.0)))
                .withDiagonals(oneOf(Corners.NEVER, Corners.BOTH_SIDES_OPEN), Math.sqrt(2))
                .withBody(new Body(oneOf(1, 1, 1, 1, 2, 3), random.nextBoolean()));
        return world.openCells().isEmpty() ? world(width, height) : world;
    }

    Quest small() {
        return quest(world(1 + random.nextInt(18), 1 + random.nextInt(18)));
    }

    Quest quest(World world) {
        List<Cell> open = world.openCells();
        List<Cell> starts = some(open, oneOf(1, 1, 1, 3));
        List<Cell> goals = some(open, oneOf(1, 1, 1, 2, 4, 20));
        List<Cell> blocked = some(world.cells(), oneOf(0, 0, 0, 1, 5, 20));
        Puzzle puzzle = new Puzzle(world.blocking(blocked, starts), starts, goals);
        return new Quest(puzzle, Quest.Kind.PATH, 0, 0, null, blocked);
    }

    List<Cell> some(List<Cell> among, int atMost) {
        return Stream.generate(() -> among.get(random.nextInt(among.size())))
                .limit(atMost)
                .distinct()
                .toList();
    }

    @SafeVarargs
    final <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
