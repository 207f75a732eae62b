package dev.mazeway.graph;

import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.LongDeque;

/** The actions of a path as runs, each of which takes one action some number of times. */
public final class ActionRuns {
    /** A run has its action in the low half, and its length in the high half. */
    private final LongDeque runs;

    private int length;

    public ActionRuns(SearchContext context) {
        this.runs = context.newDeque();
    }

    public void add(int action, int count) {
        runs.addLast((long) count << Integer.SIZE | action);
        length += count;
    }

    /** The path that takes the actions from a start. */
    public Path toPath(Graph graph, int start) {
        int[] nodes = new int[length + 1];
        int[] actions = new int[length];
        nodes[0] = start;
        for (int step = 0, node = start; !runs.isEmpty(); ) {
            long run = runs.removeFirst();
            for (int end = step + (int) (run >> Integer.SIZE); step < end; ) {
                node = graph.successor(node, (int) run);
                actions[step] = (int) run;
                nodes[++step] = node;
            }
        }
        return graph.path(nodes, actions);
    }
}
