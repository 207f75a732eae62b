package dev.mazeway.tour;

import dev.mazeway.Puzzles;
import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Movement;
import dev.mazeway.oracle.RandomQuests;
import dev.mazeway.oracle.World;
import dev.mazeway.path.GoalZones;
import dev.mazeway.path.Sweep;
import dev.mazeway.search.Meter;
import dev.mazeway.search.Run;
import java.util.Arrays;
import java.util.Collections;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An errand with its stops and the exact legs between them. */
record Outing(Errand errand, Stops stops, Legs legs) {
    static Outing of(Errand errand) {
        Run run = new Meter().run();
        Stops stops = Stops.of(errand, new Reach(errand, run), Integer.MAX_VALUE);
        return new Outing(errand, stops, Legs.exact(errand, stops, new Sweep(errand.grid(), run), run));
    }

    /** Goals on a square of mixed terrain, from its first cell. */
    static Errand scattered(int side, int goals, int radius, long seed) {
        Random random = new Random(seed);
        String[] rows = new String[side];
        Arrays.setAll(
                rows,
                y -> random.ints(side, 0, 6)
                        .mapToObj(roll -> "....:~".substring(roll, roll + 1))
                        .collect(Collectors.joining()));
        int[] cells = random.ints(side * (radius + 1), side * side)
                .distinct()
                .limit(goals)
                .toArray();
        return new Errand(0, new GoalZones(grid(rows), cells, radius), seed % 2 == 0);
    }

    static Grid grid(String... rows) {
        World world = World.of(rows).withTileCosts(RandomQuests.TERRAIN).withExits(RandomQuests.EXITS);
        return new Grid(Puzzles.maze(world), Movement.FOUR_WAY);
    }

    static Grid field(int width, int height) {
        return grid(Collections.nCopies(height, ".".repeat(width)).toArray(String[]::new));
    }

    Itinerary nearestFirst() {
        return Itinerary.nearestFirst(stops, legs).orElseThrow();
    }

    double cost(int[] order) {
        return IntStream.range(0, order.length)
                        .mapToDouble(i -> legs.cost(i == 0 ? Stops.START : order[i - 1], order[i]))
                        .sum()
                + legs.home(order[order.length - 1]);
    }

    double leastCost() {
        return cost(HeldKarp.order(stops, legs, new Meter().run()).orElseThrow());
    }
}
