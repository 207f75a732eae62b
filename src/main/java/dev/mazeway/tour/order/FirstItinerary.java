package dev.mazeway.tour.order;

import com.carrotsearch.hppc.sorting.IndirectSort;
import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.matrix.DistanceMatrix;
import dev.mazeway.tour.matrix.Stops;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds some order that can be walked, if there is one.
 *
 * <p>Stops that can reach each other form a strongly connected component. One-way edges can make several, and a tour never
 * returns to one that it has left. So this looks depth-first for a chain of components that has a stop for every goal,
 * and then goes from stop to nearest stop within each.
 */
public final class FirstItinerary {
    /** A set of goals, with its entry in a hash set. */
    private static final int BYTES_PER_DEAD_END = 256;

    /** A component is known by its first stop. */
    private record Position(int component, BitSet goalsLeft) {}

    private final DistanceMatrix legs;
    private final Stops stops;
    private final SearchContext context;
    private final int[] componentOf;

    /** Those that can reach the most stops come first, so none comes after one that it can reach. */
    private final int[] components;

    private final BitSet[] goalsIn;
    private final BitSet[] goalsWithinReach;
    private final Set<Position> deadEnds = new HashSet<>();

    private FirstItinerary(DistanceMatrix legs, SearchContext context) {
        this.legs = legs;
        this.stops = legs.stops();
        this.context = context;
        this.componentOf = allStops()
                .map(stop -> allStops()
                        .filter(other -> leads(stop, other) && leads(other, stop))
                        .findFirst()
                        .orElseThrow())
                .toArray();
        this.goalsIn = new BitSet[stops.count()];
        this.goalsWithinReach = new BitSet[stops.count()];
        long[] stopsWithinReach = new long[stops.count()];
        Arrays.stream(componentOf).distinct().forEach(component -> {
            context.countWork(stops.count());
            goalsIn[component] = goalsWith(stop -> componentOf[stop] == component);
            goalsWithinReach[component] = goalsWith(stop -> leads(component, stop));
            stopsWithinReach[component] =
                    allStops().filter(stop -> leads(component, stop)).count();
        });
        this.components = IndirectSort.mergesort(
                Arrays.stream(componentOf).distinct().toArray(),
                (one, other) -> Long.compare(stopsWithinReach[other], stopsWithinReach[one]));
    }

    /** None if no order of these stops works. */
    public static Optional<Itinerary> find(DistanceMatrix legs, SearchContext context) {
        return context.scoped(() -> new FirstItinerary(legs, context).findChain());
    }

    private Optional<Itinerary> findChain() {
        Deque<Position> chain = new ArrayDeque<>(List.of(enter(Stops.START, goalsWith(stop -> true))));
        while (!chain.isEmpty() && !chain.getLast().goalsLeft().isEmpty()) {
            Position last = chain.getLast();
            context.countWork(components.length);
            Arrays.stream(components)
                    .filter(next -> leads(last.component(), next) && goalsIn[next].intersects(last.goalsLeft()))
                    .mapToObj(next -> enter(next, last.goalsLeft()))
                    .filter(next -> isOpen(next) && !deadEnds.contains(next))
                    .findFirst()
                    .ifPresentOrElse(chain::addLast, () -> {
                        context.reserve(1, BYTES_PER_DEAD_END);
                        deadEnds.add(chain.removeLast());
                    });
        }
        Itinerary itinerary = new Itinerary(legs);
        BitSet left = goalsWith(stop -> true);
        chain.forEach(position -> visitNearestFirst(position.component(), left, itinerary));
        return chain.isEmpty() ? Optional.empty() : Optional.of(itinerary);
    }

    private Position enter(int component, BitSet goalsLeft) {
        BitSet left = (BitSet) goalsLeft.clone();
        left.andNot(goalsIn[component]);
        return new Position(component, left);
    }

    /** Whether each goal that is left can still be reached. */
    private boolean isOpen(Position position) {
        return position.goalsLeft().stream().allMatch(goalsWithinReach[position.component()]::get);
    }

    private void visitNearestFirst(int component, BitSet left, Itinerary itinerary) {
        while (left.intersects(goalsIn[component])) {
            context.countWork(stops.goalCount());
            int at = itinerary.stopBefore(itinerary.size());
            int bestGoal = -1;
            int bestStop = -1;
            for (int goal = left.nextSetBit(0); goal >= 0; goal = left.nextSetBit(goal + 1)) {
                for (int stop : stops.ofGoal()[goal]) {
                    if (componentOf[stop] == component
                            && (bestGoal < 0 || legs.cost(at, stop) < legs.cost(at, bestStop))) {
                        bestGoal = goal;
                        bestStop = stop;
                    }
                }
            }
            itinerary.add(bestGoal, bestStop);
            left.clear(bestGoal);
        }
    }

    private BitSet goalsWith(IntPredicate isSuitableStop) {
        BitSet goals = new BitSet();
        for (int goal = 0; goal < stops.goalCount(); goal++) {
            goals.set(goal, Arrays.stream(stops.ofGoal()[goal]).anyMatch(isSuitableStop));
        }
        return goals;
    }

    private boolean leads(int from, int to) {
        return Double.isFinite(legs.cost(from, to));
    }

    private IntStream allStops() {
        return IntStream.range(0, stops.count());
    }
}
