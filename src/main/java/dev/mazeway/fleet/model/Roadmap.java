package dev.mazeway.fleet.model;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.Graph;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Successors;
import java.util.Arrays;

/**
 * A part of a graph, without costs or parallel edges. Its nodes are numbered from 0 in the graph's own order, so that tables
 * have no entries for walls.
 */
public final class Roadmap {
    /** An array's header and padding, and the reference to it. */
    public static final int ARRAY_BYTES = 24;

    private final int[] graphNodes;
    private final int[][] successors;
    private final int[][] predecessors;

    /** No edge may lead out of these nodes, which are in rising order. */
    public Roadmap(Graph graph, int[] graphNodes, SearchContext context) {
        context.reserve(graphNodes.length, 2 * Integer.BYTES + 2 * ARRAY_BYTES);
        this.graphNodes = graphNodes;
        successors = new int[size()][];
        predecessors = new int[size()][];
        context.runScoped(() -> copyEdges(graph, context));
        context.reserve(
                Arrays.stream(successors).mapToLong(edges -> edges.length).sum(), 2 * Integer.BYTES);
        reverseEdges(context);
    }

    private void copyEdges(Graph graph, SearchContext context) {
        int[] lastSource = context.newIntsOf(size(), -1);
        Successors edges = new Successors();
        IntArrayList kept = new IntArrayList();
        for (int node = 0; node < size(); node++) {
            edges.clear();
            kept.clear();
            graph.outgoing(graphNodes[node], edges);
            for (int i = 0; i < edges.count(); i++) {
                int next = Arrays.binarySearch(graphNodes, (int) edges.state(i));
                if (lastSource[next] != node) {
                    lastSource[next] = node;
                    kept.add(next);
                }
            }
            context.countWork(1 + edges.count() / 4);
            context.reserve(kept.size(), Integer.BYTES);
            successors[node] = kept.toArray();
        }
    }

    private void reverseEdges(SearchContext context) {
        int[] missing = context.newInts(size());
        for (int[] edges : successors) {
            for (int next : edges) {
                missing[next]++;
            }
        }
        Arrays.setAll(predecessors, node -> new int[missing[node]]);
        for (int node = 0; node < size(); node++) {
            context.countWork(1);
            for (int next : successors[node]) {
                predecessors[next][--missing[next]] = node;
            }
        }
    }

    public int size() {
        return graphNodes.length;
    }

    public int[] successors(int node) {
        return successors[node];
    }

    public int[] predecessors(int node) {
        return predecessors[node];
    }

    public boolean hasEdge(int from, int to) {
        for (int next : successors[from]) {
            if (next == to) {
                return true;
            }
        }
        return false;
    }

    /** The numbers here of nodes of the graph, which must be in this part. */
    public int[] fromGraph(int... nodes) {
        return Arrays.stream(nodes)
                .map(node -> Arrays.binarySearch(graphNodes, node))
                .toArray();
    }

    public int[] toGraph(int[] nodes) {
        return Arrays.stream(nodes).map(node -> graphNodes[node]).toArray();
    }
}
