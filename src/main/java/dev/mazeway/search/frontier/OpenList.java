package dev.mazeway.search.frontier;

import dev.mazeway.search.memory.SearchTree;

/**
 * A frontier in which a node can be given a smaller f. It uses lazy deletion: the old entry stays, and is
 * skipped when it comes up, by which time its node has been expanded. That is quicker than finding it.
 */
public final class OpenList {
    private final Frontier entries;
    private final SearchTree tree;
    private int size;

    public OpenList(Frontier entries, SearchTree tree) {
        this.entries = entries;
        this.tree = tree;
    }

    public void add(int node, long state, double g) {
        entries.add(node, state, g);
        size++;
    }

    /** Gives a node a cheaper path, before the tree is told of it. A node that was expanded returns to the frontier. */
    public void replace(int node, long state, double g) {
        if (tree.isExpanded(node)) {
            add(node, state, g);
        } else {
            entries.replace(node, state, g);
        }
    }

    /** The caller must mark the node as expanded before it takes another. */
    public int pop() {
        int node = entries.pop();
        while (tree.isExpanded(node)) {
            node = entries.pop();
        }
        size--;
        return node;
    }

    /** The number of nodes, however many entries each has. */
    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        while (!entries.isEmpty()) {
            entries.pop();
        }
        size = 0;
    }
}
