package dev.mazeway.search;

/** The orders in which nodes can leave a frontier. */
@FunctionalInterface
public interface Order {
    Order OLDEST_FIRST = run -> new ArrivalFrontier(run, false);
    Order NEWEST_FIRST = run -> new ArrivalFrontier(run, true);

    Frontier newFrontier(Run run);

    /** Least g + h, and the oldest among equals. With {@link Heuristic#ZERO} this is uniform-cost search. */
    static Order leastTotalThenOldest(Heuristic heuristic) {
        return run -> new StableFrontier(run, 1, heuristic);
    }

    /** Least h, and the oldest among equals: greedy search. */
    static Order leastEstimate(Heuristic heuristic) {
        return run -> new StableFrontier(run, 0, heuristic);
    }

    /** Any order in which each node leaves at its least cost, for steps that cost from {@code least} to {@code greatest}. */
    static Order settling(double least, double greatest) {
        return greatest / least + 2 < BucketFrontier.MOST_BUCKETS
                ? run -> new BucketFrontier(run, least, greatest)
                : leastTotalThenOldest(Heuristic.ZERO);
    }

    /** Least g + h, with ties going toward the goal: A*. */
    static Order leastTotal(Heuristic heuristic) {
        return run -> new AStarFrontier(run, heuristic);
    }
}
