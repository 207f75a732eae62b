package dev.mazeway.search.tree;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntStack;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchResult;
import dev.mazeway.search.Status;
import java.util.ArrayList;
import java.util.List;

/** The nodes that a tree search still needs: those in its frontier, and their ancestors. A node is a number, which is used again once that node is forgotten. */
final class TreeNodes {
    private static final int NO_PARENT = -1;
    private static final int BYTES_PER_NODE = 96;

    private record Node(long state, int parent, int action, double cost, int depth) {}

    private final SearchContext context;
    private final List<Node> nodes = new ArrayList<>();
    private final IntArrayList childCounts = new IntArrayList();
    private final IntStack forgotten = new IntStack();

    /** For each state, how many of its nodes have children. A state without any is no one's ancestor, which saves walking up the tree. */
    private final LongIntHashMap parentsOfState = new LongIntHashMap();

    TreeNodes(SearchContext context) {
        this.context = context;
    }

    int addRoot(long state) {
        return add(new Node(state, NO_PARENT, 0, 0, 0));
    }

    int addChild(int parent, long state, int action, double stepCost) {
        if (childCounts.buffer[parent]++ == 0) {
            parentsOfState.addTo(state(parent), 1);
        }
        return add(new Node(state, parent, action, cost(parent) + stepCost, depth(parent) + 1));
    }

    private int add(Node node) {
        context.countWork(1);
        if (!forgotten.isEmpty()) {
            nodes.set(forgotten.peek(), node);
            return forgotten.pop();
        }
        context.reserve(1, BYTES_PER_NODE);
        nodes.add(node);
        childCounts.add(0);
        return nodes.size() - 1;
    }

    /** Forgets a node that has left the frontier without children, and each ancestor that this leaves without any. */
    void forgetIfLeaf(int node) {
        for (int leaf = node; leaf != NO_PARENT && childCounts.get(leaf) == 0; leaf = parent(leaf)) {
            forgotten.push(leaf);
            int parent = parent(leaf);
            if (parent != NO_PARENT
                    && --childCounts.buffer[parent] == 0
                    && parentsOfState.addTo(state(parent), -1) == 0) {
                parentsOfState.remove(state(parent));
            }
        }
    }

    long state(int node) {
        return nodes.get(node).state();
    }

    double cost(int node) {
        return nodes.get(node).cost();
    }

    int depth(int node) {
        return nodes.get(node).depth();
    }

    private int parent(int node) {
        return nodes.get(node).parent();
    }

    /** Whether a state is that of a node or of one of its ancestors. */
    boolean isOnPath(long state, int node) {
        int at = node;
        while (at != NO_PARENT && state(at) != state) {
            context.countWork(1);
            at = parentsOfState.containsKey(state) ? parent(at) : NO_PARENT;
        }
        return at != NO_PARENT;
    }

    SearchResult pathTo(int node) {
        long[] states = new long[depth(node) + 1];
        int[] actions = new int[depth(node)];
        for (int at = node; at != NO_PARENT; at = parent(at)) {
            states[depth(at)] = state(at);
            if (depth(at) > 0) {
                actions[depth(at) - 1] = nodes.get(at).action();
            }
        }
        return new SearchResult(Status.FOUND, states, actions, cost(node));
    }
}
