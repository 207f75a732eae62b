package dev.mazeway.fleet.rules;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** A node that is taken from one tick to another, both included, by an agent or by a closure. */
public record Hold(int node, int firstTick, int lastTick, int agent) {
    /** In place of an agent. */
    public static final int CLOSURE = -2;

    /** The last tick of a stay that never ends. */
    public static final int FOREVER = 1 << 29;

    static final Comparator<Hold> BY_NODE_AND_TICK =
            Comparator.comparingLong(hold -> ((long) hold.node << Integer.SIZE) | hold.firstTick);

    /** Joins the closures of a node that overlap. */
    public static List<Hold> merged(Stream<Hold> closures) {
        Deque<Hold> merged = new ArrayDeque<>();
        closures.sorted(BY_NODE_AND_TICK).forEachOrdered(next -> {
            Hold last = merged.peekLast();
            if (last == null || last.node != next.node || last.lastTick < next.firstTick) {
                merged.addLast(next);
            } else if (last.lastTick < next.lastTick) {
                merged.removeLast();
                merged.addLast(new Hold(last.node, last.firstTick, next.lastTick, CLOSURE));
            }
        });
        return List.copyOf(merged);
    }
}
