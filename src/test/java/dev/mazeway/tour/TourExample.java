package dev.mazeway.tour;

import dev.mazeway.PlainTours;
import dev.mazeway.Puzzles;
import dev.mazeway.graph.Graph;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.grid.Grid;
import dev.mazeway.grid.Movement;
import dev.mazeway.oracle.RandomQuests;
import dev.mazeway.oracle.World;
import dev.mazeway.search.Meter;
import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.matrix.DistanceMatrix;
import dev.mazeway.tour.matrix.Finish;
import dev.mazeway.tour.matrix.Stops;
import dev.mazeway.tour.order.FirstItinerary;
import dev.mazeway.tour.order.HeldKarp;
import dev.mazeway.tour.order.Itinerary;
import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;

/** A tour to be found, with its stops and the exact legs between them. */
public record TourExample(TourSpec spec, Stops stops, DistanceMatrix legs) {
    public static TourExample of(TourSpec spec) {
        SearchContext context = new Meter().context();
        Stops stops = new Reachability(spec, context).stops();
        return new TourExample(spec, stops, DistanceMatrix.exact(spec.legsBetween(stops), context));
    }

    /** Goals on a square of mixed terrain, from its first cell. */
    public static TourSpec scattered(int side, int goals, int radius, long seed) {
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
        return PlainTours.spec(0, PlainTours.zones(grid(rows), cells, radius), seed % 2 == 0);
    }

    public static Grid grid(String... rows) {
        World world = World.of(rows).withTileCosts(RandomQuests.TERRAIN).withExits(RandomQuests.EXITS);
        return new Grid(Puzzles.maze(world), Movement.FOUR_WAY);
    }

    public static Grid field(int width, int height) {
        return grid(Collections.nCopies(height, ".".repeat(width)).toArray(String[]::new));
    }

    public Optional<Itinerary> first() {
        return FirstItinerary.find(legs, new Meter().context());
    }

    public Optional<Double> leastCost() {
        return HeldKarp.order(legs, new Meter().context()).map(Itinerary::cost);
    }

    /** The legs of an open tour. */
    public static DistanceMatrix.Request legs(Graph graph, Stops stops) {
        return new DistanceMatrix.Request(
                graph, stops, Finish.ANYWHERE, (targets, context) -> OneToMany.byDijkstra(graph, context));
    }
}
