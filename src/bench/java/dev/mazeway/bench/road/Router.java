package dev.mazeway.bench.road;

/** A contraction hierarchy of some roads. A cost of -1 says that there is no path. */
interface Router {
    /** The cost of a route, whose every node is worked out. */
    double route(int from, int to);

    double[] matrix(int[] from, int[] to);
}
