package dev.mazeway.graph;

import dev.mazeway.search.Successors;
import java.util.Arrays;

/**
 * The states that an agent can be in, as a graph. Usually a state is a node of the world. Where turns cost, it is a node and a
 * heading.
 */
@FunctionalInterface
public interface States {
    Graph graph();

    /** The state of an agent that begins at a node. */
    default int startAt(int node) {
        return node;
    }

    /** All states at some nodes. */
    default int[] statesAt(int... nodes) {
        return nodes;
    }

    default int nodeOf(int state) {
        return state;
    }

    /** What it costs to end in a state, such as a last turn on the spot. */
    default double finishCost(int state) {
        return 0;
    }

    /** The same goals, each reached in any state at its zone. */
    default Goals goals(Goals atNodes) {
        return atNodes;
    }

    /** The length of the longest beginning of a path over nodes that keeps within a limit. It includes the costs of turns. */
    default Path.Length beginningOf(Path path, Path.Length limit) {
        Successors edges = new Successors();
        int state = startAt(path.nodes()[0]);
        int steps = 0;
        double cost = 0;
        for (; steps < Math.min(limit.steps(), path.actions().length); steps++) {
            edges.clear();
            graph().outgoing(state, edges);
            int edge = edges.indexOfAction(path.actions()[steps]);
            if (Costs.exceeds(cost + edges.stepCost(edge), limit.cost())) {
                break;
            }
            state = (int) edges.state(edge);
            cost += edges.stepCost(edge);
        }
        return new Path.Length(steps, cost);
    }

    /** The same path over nodes. */
    default Path overNodes(Path path) {
        return new Path(Arrays.stream(path.nodes()).map(this::nodeOf).toArray(), path.actions(), path.cost());
    }
}
