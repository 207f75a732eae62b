package dev.mazeway.graph;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A walk through a graph.
 *
 * @param actions those of the edges from each node to the next
 */
public record Path(int[] nodes, int[] actions, double cost) {

    /** How long a path is, or may be. */
    public record Length(int steps, double cost) {}

    public int end() {
        return nodes[actions.length];
    }

    /** The nodes and actions of this walk without its cycles, at the same cost. That suits a least-cost walk, whose cycles cost nothing. */
    public Path withoutCycles() {
        IntIntHashMap lastVisit = new IntIntHashMap(nodes.length);
        for (int step = 0; step < nodes.length; step++) {
            lastVisit.put(nodes[step], step);
        }
        if (lastVisit.size() == nodes.length) {
            return this;
        }
        int[] kept = IntStream.iterate(
                        lastVisit.get(nodes[0]), step -> step < actions.length, step -> lastVisit.get(nodes[step + 1]))
                .toArray();
        return new Path(
                IntStream.concat(Arrays.stream(kept).map(step -> nodes[step]), IntStream.of(end()))
                        .toArray(),
                Arrays.stream(kept).map(step -> actions[step]).toArray(),
                cost);
    }

    /** The first steps of this walk, at the same cost. That suits a walk whose later steps cost nothing. */
    public Path upTo(int steps) {
        return new Path(Arrays.copyOf(nodes, steps + 1), Arrays.copyOf(actions, steps), cost);
    }

    /** The same walk with a further cost, such as that of a turn at its end. */
    public Path plus(double more) {
        return more == 0 ? this : new Path(nodes, actions, cost + more);
    }
}
