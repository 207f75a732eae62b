package dev.mazeway.graph;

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

    /** The same walk with a further cost, such as that of a turn at its end. */
    public Path plus(double more) {
        return more == 0 ? this : new Path(nodes, actions, cost + more);
    }
}
