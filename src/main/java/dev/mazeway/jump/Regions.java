package dev.mazeway.jump;

import com.carrotsearch.hppc.IntHashSet;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Grid;
import dev.mazeway.search.SearchContext;

/** The connected parts of a grid, with one-way tiles taken as two-way. No path leaves its region. */
public final class Regions {
    /** From 1 up; 0 for a wall. */
    private final int[] regionOf;

    private int largestSize;
    private int cellOfLargest;

    public Regions(Grid grid, SearchContext context) {
        // The queue is as large as the table.
        context.reserve(bytesFor(grid));
        this.regionOf = new int[grid.maze().cellCount()];
        int[] queue = new int[regionOf.length];
        for (int cell = 0; cell < regionOf.length; cell++) {
            if (regionOf[cell] == 0 && grid.isOpen(cell)) {
                int size = flood(grid, cell, queue, context);
                if (size > largestSize) {
                    largestSize = size;
                    cellOfLargest = cell;
                }
            }
        }
    }

    public static long bytesFor(Grid grid) {
        return (long) Integer.BYTES * grid.maze().cellCount();
    }

    private int flood(Grid grid, int seed, int[] queue, SearchContext context) {
        regionOf[seed] = seed + 1;
        queue[0] = seed;
        int size = 1;
        for (int done = 0; done < size; done++) {
            context.work(1);
            int cell = queue[done];
            for (int links = links(grid, cell); links != 0; links &= links - 1) {
                int next = grid.neighbour(cell, Integer.numberOfTrailingZeros(links));
                if (regionOf[next] == 0) {
                    regionOf[next] = seed + 1;
                    queue[size++] = next;
                }
            }
        }
        return size;
    }

    private static int links(Grid grid, int cell) {
        int links = grid.moves(cell);
        for (int in = grid.maze().hasOneWayTiles() ? grid.arrivals(cell) : 0; in != 0; in &= in - 1) {
            links |= Direction.of(Integer.numberOfTrailingZeros(in)).opposite().bit();
        }
        return links;
    }

    /** False only if no start can reach any goal. */
    public boolean mayJoin(int[] starts, int[] goals) {
        if (regionOf[starts[0]] == regionOf[goals[0]]) {
            return true;
        }
        IntHashSet ofStarts = new IntHashSet(starts.length);
        for (int start : starts) {
            ofStarts.add(regionOf[start]);
        }
        for (int goal : goals) {
            if (ofStarts.contains(regionOf[goal])) {
                return true;
            }
        }
        return false;
    }

    int cellOfLargest() {
        return cellOfLargest;
    }
}
