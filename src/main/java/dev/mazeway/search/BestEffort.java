package dev.mazeway.search;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.search.memory.SearchTree;

/** Picks the best that a search has to show when it reached no goal. */
public final class BestEffort {
    private final SearchProblem problem;
    private final SearchTree tree;
    private final Successors successors = new Successors();

    private BestEffort(SearchProblem problem, SearchTree tree) {
        this.problem = problem;
        this.tree = tree;
    }

    /** The path to the reached state of least {@code distance}, the cheapest among equals. This uses up the tree. */
    public static long[] pathToNearest(Heuristic distance, SearchProblem problem, SearchTree tree) {
        return new BestEffort(problem, tree).pathToNearest(distance);
    }

    private long[] pathToNearest(Heuristic distance) {
        tree.reachedNodes().forEach(tree::markExpanded);
        double least = tree.reachedNodes()
                .mapToDouble(node -> distance.estimate(tree.state(node)))
                .min()
                .orElse(0);
        return tree
                .reachedNodes()
                .filter(node -> distance.estimate(tree.state(node)) == least)
                .reduce((best, node) -> costOf(node) < costOf(best) ? node : best)
                .stream()
                .mapToObj(tree::pathTo)
                .findFirst()
                .orElse(new long[0]);
    }

    /**
     * Blind searches keep no costs, so they are worked out here, once a node. From here on the mark "expanded" means that a
     * node's cost is not worked out yet.
     */
    private double costOf(int node) {
        IntArrayList unpriced = new IntArrayList();
        for (int at = node; at != SearchTree.NO_PARENT && tree.isExpanded(at); at = tree.parent(at)) {
            unpriced.add(at);
        }
        for (int i = unpriced.size() - 1; i >= 0; i--) {
            int at = unpriced.get(i);
            int parent = tree.parent(at);
            tree.reach(at, parent, parent == SearchTree.NO_PARENT ? 0 : tree.cost(parent) + stepCost(parent, at));
        }
        return tree.cost(node);
    }

    private double stepCost(int parent, int child) {
        successors.load(problem, tree.state(parent));
        int index = 0;
        while (successors.state(index) != tree.state(child)) {
            index++;
        }
        return successors.stepCost(index);
    }
}
