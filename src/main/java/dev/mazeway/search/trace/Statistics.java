package dev.mazeway.search.trace;

/**
 * The work that a run did.
 *
 * @param expanded nodes whose successors were generated
 * @param generated nodes accepted into the tree, the initial ones and the goal included
 * @param maxFrontier the greatest size of the frontier
 * @param iterations the rounds of iterative deepening or IDA*; 0 for other algorithms
 */
public record Statistics(long expanded, long generated, int maxFrontier, int iterations, long elapsedNanos) {}
