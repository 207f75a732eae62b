package dev.mazeway.tour.matrix;

import dev.mazeway.maze.Grid;
import dev.mazeway.path.Dijkstra;
import dev.mazeway.search.SearchContext;

/**
 * Gives each cell to its nearest site, by one run of Dijkstra's algorithm from all sites at once. Every step from one
 * site's region into another's then lies on a path between the two (Mehlhorn 1988). Where steps cost more one way than
 * the other, there are two sets of regions: by the way from the sites, and by the way to them.
 */
final class Voronoi {
    interface CrossingAction {
        /** There is a path from one site to another that costs no more than this. */
        void accept(int from, int to, double cost);
    }

    private final Grid grid;
    private final int[] sites;
    private final Dijkstra dijkstra;
    private final SearchContext context;

    Voronoi(Grid grid, int[] sites, SearchContext context) {
        context.reserve((2L * Character.BYTES + Float.BYTES) * grid.maze().cellCount());
        this.grid = grid;
        this.sites = sites;
        this.dijkstra = new Dijkstra(grid, context);
        this.context = context;
    }

    void forEachCrossing(CrossingAction action) {
        char[] cameFrom = regions(Dijkstra.Way.FROM_SOURCES);
        float[] costFromSite = new float[cameFrom.length];
        for (int cell = 0; cell < cameFrom.length; cell++) {
            double cost = dijkstra.cost(cell);
            costFromSite[cell] = (float) cost < cost ? Math.nextUp((float) cost) : (float) cost;
        }
        char[] leadsTo = grid.isSymmetric() ? cameFrom : regions(Dijkstra.Way.TO_SOURCES);
        for (int cell = 0; cell < cameFrom.length; cell++) {
            context.work(1);
            for (int moves = cameFrom[cell] == 0 ? 0 : grid.moves(cell); moves != 0; moves &= moves - 1) {
                int direction = Integer.numberOfTrailingZeros(moves);
                int next = grid.neighbour(cell, direction);
                if (leadsTo[next] != cameFrom[cell] && leadsTo[next] != 0) {
                    action.accept(
                            cameFrom[cell] - 1,
                            leadsTo[next] - 1,
                            costFromSite[cell] + grid.stepCost(next, direction) + dijkstra.cost(next));
                }
            }
        }
    }

    /** For each cell, one more than the index of the nearest site; 0 if no site is within reach. */
    private char[] regions(Dijkstra.Way way) {
        char[] regions = new char[grid.maze().cellCount()];
        for (int site = 0; site < sites.length; site++) {
            regions[sites[site]] = (char) (site + 1);
        }
        dijkstra.restart(way, sites);
        for (int cell = dijkstra.next(); cell != Dijkstra.DONE; cell = dijkstra.next()) {
            regions[cell] = regions[dijkstra.towardSources(cell)];
        }
        return regions;
    }
}
