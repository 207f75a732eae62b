package dev.mazeway.fleet.model;

import dev.mazeway.fleet.rules.Hold;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The fewest steps between some sources and every node of a roadmap, by breadth-first search, in two bytes a node. */
public final class Distances {
    /** More than any distance, yet small enough to be added to a tick. */
    public static final int UNREACHABLE = Hold.FOREVER;

    /** The first of the sources. */
    private final int source;

    /** The low half of the distance plus one, so that 0 means unreached. */
    private final char[] low;

    /** The high half, which exists only if some distance needs it. */
    private char @Nullable [] high;

    private Distances(int source, int size, SearchContext context) {
        this.source = source;
        context.reserve(size, Character.BYTES);
        low = new char[size];
    }

    int source() {
        return source;
    }

    public int at(int node) {
        int stored = stored(node);
        return stored == 0 ? UNREACHABLE : stored - 1;
    }

    private int stored(int node) {
        return high == null ? low[node] : (high[node] << Character.SIZE) | low[node];
    }

    private void store(int node, int distance, SearchContext context) {
        int stored = distance + 1;
        low[node] = (char) stored;
        if (stored > Character.MAX_VALUE) {
            if (high == null) {
                context.reserve(low.length, Character.BYTES);
                high = new char[low.length];
            }
            high[node] = (char) (stored >>> Character.SIZE);
        }
    }

    /** Makes tables for one roadmap, with one queue for all of them. */
    public static final class Factory {
        private final Roadmap roadmap;
        private final SearchContext context;
        private final int[] queue;
        private final Map<Integer, Distances> byGoal = new HashMap<>();

        public Factory(Roadmap roadmap, SearchContext context) {
            this.roadmap = roadmap;
            this.context = context;
            this.queue = context.newInts(roadmap.size());
        }

        /** The steps from each node to the nearest of some distinct goals. */
        public Distances to(int... goals) {
            return search(goals, roadmap::predecessors);
        }

        /** A table for each goal. It keeps them, so a goal that comes again costs nothing. */
        public Distances[] toEach(int[] goals) {
            return Arrays.stream(goals)
                    .mapToObj(goal -> byGoal.computeIfAbsent(goal, this::to))
                    .toArray(Distances[]::new);
        }

        /** The steps from a start to each node. */
        public Distances from(int start) {
            return search(new int[] {start}, roadmap::successors);
        }

        private Distances search(int[] sources, IntFunction<int[]> neighbours) {
            Distances table = new Distances(sources.length == 0 ? Instance.NONE : sources[0], roadmap.size(), context);
            int tail = 0;
            for (int source : sources) {
                table.store(source, 0, context);
                queue[tail++] = source;
            }
            for (int head = 0, distance = 1; head < tail; distance++) {
                context.countWork(tail - head);
                for (int levelEnd = tail; head < levelEnd; head++) {
                    for (int next : neighbours.apply(queue[head])) {
                        if (table.stored(next) == 0) {
                            table.store(next, distance, context);
                            queue[tail++] = next;
                        }
                    }
                }
            }
            return table;
        }
    }
}
