package dev.mazeway.search;

import dev.mazeway.search.memory.SearchTree;

/** A way to search a problem. */
public interface SearchAlgorithm {
    /**
     * Grows an empty tree until it holds a goal or cannot grow.
     *
     * @throws OverBudget when the run's budget ends first; the tree then holds what was found so far
     */
    Outcome search(SearchProblem problem, SearchTree tree, SearchContext context);
}
