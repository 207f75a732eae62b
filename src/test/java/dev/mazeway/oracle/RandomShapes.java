package dev.mazeway.oracle;

import dev.mazeway.oracle.ShapedWorld.Extras;
import dev.mazeway.oracle.ShapedWorld.Jump;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws {@link ShapedWorld}s, and errands in them. */
public final class RandomShapes {
    private RandomShapes() {}

    public static ShapedWorld world(Random random) {
        int width = 3 + random.nextInt(5);
        int height = 3 + random.nextInt(5);
        String hex = random.nextInt(3) > 0
                ? ""
                : oneOf(random, List.of("odd_rows", "even_rows", "odd_columns", "even_columns"));
        ShapedWorld world = new ShapedWorld(
                width,
                height,
                new LinkedHashMap<>(),
                new HashMap<>(),
                hex.isEmpty() ? oneOf(random, List.of(Corners.values())) : Corners.NEVER,
                hex.isEmpty() ? oneOf(random, List.of("", "x", "y", "both")) : "",
                hex,
                new ArrayList<>(),
                Set.of(),
                Extras.NONE);
        List<Double> terrain = oneOf(random, List.of(List.of(1.0), List.of(0.5, 1.0, 4.0)));
        int wallChance = oneOf(random, List.of(0, 0, 3));
        for (Cell cell : world.cells()) {
            if (random.nextInt(5) > 0 || world.costs().size() < 2) {
                world.costs().put(cell, oneOf(random, terrain));
            }
            if (random.nextInt(10) < wallChance) {
                world.walls().put(cell, Set.of(oneOf(random, world.sides())));
            }
        }
        for (int link = oneOf(random, List.of(0, 1, 4, 4, 140)); link > 0; link--) {
            Cell from = oneOf(random, world.cells());
            Cell to = oneOf(random, world.cells());
            if (!from.equals(to)) {
                world.links().add(new Jump(from, to, "L" + link, oneOf(random, List.of(0.125, 1.0, 6.0))));
            }
        }
        return world;
    }

    /** A world with some of one-way tiles, shelves and, where the shape allows one, a large agent. */
    public static ShapedWorld withExtras(ShapedWorld plain, Random random) {
        boolean takesLargeAgents = plain.hex().isEmpty() && plain.wrap().isEmpty() && random.nextBoolean();
        Extras drawn = new Extras(new HashMap<>(), new HashMap<>(), takesLargeAgents ? 2 : 1);
        int exitChance = oneOf(random, List.of(0, 0, 2));
        int shelfChance = oneOf(random, List.of(0, 7));
        for (Cell cell : plain.cells()) {
            boolean isOpen = plain.costs().containsKey(cell);
            if (random.nextInt(10) < (isOpen ? exitChance : shelfChance)) {
                (isOpen ? drawn.exits() : drawn.faces())
                        .put(
                                cell,
                                Stream.generate(() -> oneOf(random, isOpen ? plain.moves() : plain.sides()))
                                        .limit(1 + random.nextInt(3))
                                        .collect(Collectors.toSet()));
            }
        }
        ShapedWorld world = new ShapedWorld(
                plain.width(),
                plain.height(),
                plain.costs(),
                takesLargeAgents ? Map.of() : plain.walls(),
                plain.corners(),
                plain.wrap(),
                plain.hex(),
                plain.links(),
                plain.noExit(),
                drawn);
        return world.positions().isEmpty() ? plain : world;
    }

    /** Its goals are positions or shelves. */
    public static Errand errand(ShapedWorld world, Random random, int stages, int goalsPerStage) {
        List<Cell> places = world.cells().stream()
                .filter(cell -> world.fits(cell) || world.isShelf(cell))
                .toList();
        List<Move> headings = new ArrayList<>(world.moves());
        headings.add(null);
        return new Errand(
                oneOf(random, world.positions()),
                Stream.generate(() -> Stream.generate(() -> oneOf(random, places))
                                .limit(goalsPerStage)
                                .distinct()
                                .toList())
                        .limit(stages)
                        .toList(),
                oneOf(random, List.of(0, 0, 0, 1, 1, 2, 5, Integer.MAX_VALUE)),
                false,
                stages * goalsPerStage > 1 && random.nextBoolean() ? oneOf(random, places) : null,
                new Errand.Turns(
                        oneOf(random, List.of(0.0, 0.0, 1.5)), oneOf(random, headings), oneOf(random, headings)));
    }

    private static <T> T oneOf(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
