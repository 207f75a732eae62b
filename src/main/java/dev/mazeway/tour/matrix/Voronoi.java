package dev.mazeway.tour.matrix;

import dev.mazeway.graph.Dijkstra;
import dev.mazeway.graph.Graph;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Successors;

/**
 * Gives each node to its nearest site, by one run of Dijkstra's algorithm from all sites at once. Every step from one
 * site's region into another's then lies on a path between the two (Mehlhorn 1988). Where steps cost more one way than
 * the other, there are two sets of regions: by the way from the sites, and by the way to them.
 */
record Voronoi(Graph graph, int[] sites) {
    interface CrossingAction {
        /** There is a path from one site to another that costs no more than this. */
        void accept(int from, int to, double cost);
    }

    /** A node has two regions and a cost. */
    private static final int BYTES_PER_NODE = 2 * Character.BYTES + Float.BYTES;

    void forEachCrossing(CrossingAction action, SearchContext context) {
        context.reserve(graph.nodeCount(), BYTES_PER_NODE);
        Dijkstra dijkstra = new Dijkstra(graph, context);
        char[] cameFrom = regions(Dijkstra.Way.FROM_SOURCES, dijkstra);
        float[] costFromSite = new float[cameFrom.length];
        for (int node = 0; node < cameFrom.length; node++) {
            double cost = dijkstra.cost(node);
            costFromSite[node] = (float) cost < cost ? Math.nextUp((float) cost) : (float) cost;
        }
        char[] leadsTo = graph.isSymmetric() ? cameFrom : regions(Dijkstra.Way.TO_SOURCES, dijkstra);
        Graph rounded = graph.withExactSums();
        Successors edges = new Successors();

        for (int node = 0; node < cameFrom.length; node++) {
            context.countWork(1);
            edges.clear();
            rounded.outgoing(node, edges);
            for (int i = 0; i < edges.count() && cameFrom[node] != 0; i++) {
                int next = (int) edges.state(i);
                if (leadsTo[next] != cameFrom[node] && leadsTo[next] != 0) {
                    action.accept(
                            cameFrom[node] - 1,
                            leadsTo[next] - 1,
                            costFromSite[node] + edges.stepCost(i) + dijkstra.cost(next));
                }
            }
        }
    }

    /** For each node, one more than the index of the nearest site; 0 if no site is within reach. */
    private char[] regions(Dijkstra.Way way, Dijkstra dijkstra) {
        char[] regions = new char[graph.nodeCount()];
        for (int site = 0; site < sites.length; site++) {
            regions[sites[site]] = (char) (site + 1);
        }
        dijkstra.restart(way, sites);
        for (int node = dijkstra.next(); node != Dijkstra.DONE; node = dijkstra.next()) {
            regions[node] = regions[dijkstra.parent(node)];
        }
        return regions;
    }
}
