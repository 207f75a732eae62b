package dev.mazeway.fleet.model;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.graph.Dijkstra;
import dev.mazeway.graph.Flood;
import dev.mazeway.graph.Graph;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Successors;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The part of a graph that can be reached from some nodes, without costs, loops or parallel edges. Its nodes are
 * numbered from 0 in the graph's own order, so that tables have no entries for walls.
 */
public final class Roadmap {
    /** An array's header and padding, and the reference to it. */
    public static final int ARRAY_BYTES = 24;

    private final int[] graphNodes;
    private final int[][] successors;
    private final int[][] predecessors;

    public Roadmap(Graph graph, int[] sources, SearchContext context) {
        context.reserve(graph.nodeCount() / Byte.SIZE, 1);
        BitSet reachable = Flood.fill(graph, Dijkstra.Way.FROM_SOURCES, sources, context);
        context.reserve(reachable.cardinality(), 2 * Integer.BYTES + 2 * ARRAY_BYTES);
        graphNodes = reachable.stream().toArray();
        successors = new int[size()][];
        predecessors = new int[size()][];
        context.runScoped(() -> {
            int[] numbers = context.newInts(size() == 0 ? 0 : graphNodes[size() - 1] + 1);
            for (int node = 0; node < size(); node++) {
                numbers[graphNodes[node]] = node;
            }
            copyEdges(graph, numbers, context);
        });
        context.reserve(
                Arrays.stream(successors).mapToLong(edges -> edges.length).sum(), 2 * Integer.BYTES);
        reverseEdges(context);
    }

    private void copyEdges(Graph graph, int[] numbers, SearchContext context) {
        int[] lastSource = context.newIntsOf(size(), -1);
        Successors edges = new Successors();
        IntArrayList kept = new IntArrayList();
        for (int node = 0; node < size(); node++) {
            edges.clear();
            kept.clear();
            graph.outgoing(graphNodes[node], edges);
            for (int i = 0; i < edges.count(); i++) {
                int next = numbers[(int) edges.state(i)];
                if (next != node && lastSource[next] != node) {
                    lastSource[next] = node;
                    kept.add(next);
                }
            }
            context.countWork(1);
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

    /** The numbers here of nodes of the graph, which must be reachable from the sources. */
    public int[] fromGraph(int... nodes) {
        return Arrays.stream(nodes)
                .map(node -> Arrays.binarySearch(graphNodes, node))
                .toArray();
    }

    public int[] toGraph(int[] nodes) {
        return Arrays.stream(nodes).map(node -> graphNodes[node]).toArray();
    }
}
