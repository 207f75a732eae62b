package dev.mazeway.search;

/** The orders in which nodes can leave a frontier. */
@FunctionalInterface
public interface Order {
    Order OLDEST_FIRST = context -> new ArrivalFrontier(context, false);
    Order NEWEST_FIRST = context -> new ArrivalFrontier(context, true);

    Frontier newFrontier(SearchContext context);

    /** Least g + h, and the oldest among equals. With {@link Heuristic#ZERO} this is uniform-cost search. */
    static Order leastTotalThenOldest(Heuristic heuristic) {
        return context -> new StableFrontier(context, 1, heuristic);
    }

    /** Least h, and the oldest among equals: greedy search. */
    static Order leastEstimate(Heuristic heuristic) {
        return context -> new StableFrontier(context, 0, heuristic);
    }

    /** Any order in which each node leaves at its least cost, for steps that cost from {@code least} to {@code greatest}. */
    static Order settling(double least, double greatest) {
        return greatest / least + 2 < BucketFrontier.MOST_BUCKETS
                ? context -> new BucketFrontier(context, least, greatest)
                : leastTotalThenOldest(Heuristic.ZERO);
    }

    /** Least g + h, with ties going toward the goal: A*. */
    static Order leastTotal(Heuristic heuristic) {
        return context -> new AStarFrontier(context, heuristic);
    }
}
