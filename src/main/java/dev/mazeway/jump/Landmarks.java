package dev.mazeway.jump;

import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;
import dev.mazeway.path.CellSet;
import dev.mazeway.path.Dijkstra;
import dev.mazeway.path.GoalZones;
import dev.mazeway.path.StepCosts;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import java.util.Arrays;

/**
 * Distances from a few cells to all others, which bound any distance by the triangle inequality (Goldberg and Harrelson
 * 2005): from a cell to a goal it is at least d(L, goal) − d(L, cell). Blocked cells and turns only lengthen paths, so the
 * bound holds under them too.
 *
 * <p>Invariant: the distances are exact for whole-number step costs that are no greater than the true ones. So the bound
 * is consistent, which rounding the distances themselves would break.
 */
public final class Landmarks {
    /** A cell's distances fill one cache line. */
    private static final int COUNT = 16;

    /** A greater distance is stored as this, as is none at all. Capping keeps the bound consistent. */
    private static final int FAR = Integer.MAX_VALUE;

    /** The table is cut into pages of 2^12 cells, since a crowded heap may have room for it but not in one piece. */
    private static final int PAGE_BITS = 12;

    private final int[][] pages;

    /** The stored length of a step that costs {@code stepCost}. */
    private final double stepUnits;

    private final double stepCost;

    /** Whether the way back is as long as the way there, so that d(L, cell) − d(L, goal) is a bound as well. */
    private final boolean symmetric;

    /** Places the landmarks in the largest region, each as far as possible from those before it. */
    public Landmarks(Grid grid, SearchContext context) {
        Maze maze = grid.maze();
        Farthest first = context.scoped(() -> farthestInLargestRegion(grid, context));
        boolean inUnits = Units.measure(grid);
        // A power of two scales costs exactly, and this one leaves room for four times the farthest distance.
        double scale = Math.scalb(1.0, Integer.SIZE - 4 - Math.getExponent(first.cost() + maze.greatestCost()));
        this.stepUnits = inUnits ? Units.STRAIGHT : scale;
        this.stepCost = inUnits ? maze.leastCost() : 1;
        this.symmetric = grid.isSymmetric();
        this.pages = new int[((maze.cellCount() - 1) >> PAGE_BITS) + 1][];
        Arrays.setAll(pages, page -> new int[COUNT * Math.min(1 << PAGE_BITS, maze.cellCount() - (page << PAGE_BITS))]);
        context.reserve((long) Integer.BYTES * maze.cellCount());
        measure(
                new Dijkstra(grid, inUnits ? Units.stepCosts() : scaledDown(StepCosts.of(grid), scale), context),
                first.cell(),
                maze.cellCount());
    }

    private record Farthest(int cell, double cost) {}

    private static Farthest farthestInLargestRegion(Grid grid, SearchContext context) {
        int farthest = context.scoped(() -> {
            context.reserve(Regions.bytesFor(grid));
            return new Regions(grid, context).cellOfLargest();
        });
        Dijkstra dijkstra = new Dijkstra(grid, context);
        dijkstra.restart(Dijkstra.Way.FROM_SOURCES, farthest);
        for (int cell = dijkstra.next(); cell != Dijkstra.DONE; cell = dijkstra.next()) {
            farthest = cell;
        }
        return new Farthest(farthest, dijkstra.cost(farthest));
    }

    public static long bytesFor(Grid grid) {
        return (long) Integer.BYTES * COUNT * grid.maze().cellCount();
    }

    /** Each goal costs a pass over the landmarks, so they pay only for a few. */
    public static boolean canGuide(GoalZones goals) {
        return goals.radius() == 0 && goals.count() <= CellSet.FEW;
    }

    private static StepCosts scaledDown(StepCosts exact, double scale) {
        return new StepCosts(
                (entered, direction) -> Math.floor(scale * exact.rule().of(entered, direction)),
                Math.floor(scale * exact.least()),
                Math.floor(scale * exact.greatest()));
    }

    private void measure(Dijkstra dijkstra, int firstLandmark, int cellCount) {
        int[] toNearestLandmark = new int[cellCount];
        Arrays.fill(toNearestLandmark, FAR);
        int landmark = firstLandmark;
        for (int index = 0; index < COUNT; index++) {
            dijkstra.restart(Dijkstra.Way.FROM_SOURCES, landmark);
            dijkstra.finish();
            int farthest = -1;
            for (int cell = 0; cell < toNearestLandmark.length; cell++) {
                int distance = (int) Math.min(FAR, dijkstra.cost(cell));
                pages[cell >> PAGE_BITS][placeInPage(cell) + index] = distance;
                toNearestLandmark[cell] = Math.min(toNearestLandmark[cell], distance);
                if (toNearestLandmark[cell] > farthest && toNearestLandmark[cell] != FAR) {
                    farthest = toNearestLandmark[cell];
                    landmark = cell;
                }
            }
        }
    }

    /** The bound for the plain search loop, in the maze's own costs. */
    public Heuristic heuristic(int[] goals) {
        int[][] ofGoals = Arrays.stream(goals).mapToObj(this::distancesOf).toArray(int[][]::new);
        return state -> {
            int least = FAR;
            for (int[] ofGoal : ofGoals) {
                least = Math.min(least, bound((int) state, ofGoal));
            }
            return least / stepUnits * stepCost;
        };
    }

    /** The better of the bound and the distance over open ground, for a grid that is measured in {@link Units}. */
    Remaining remaining(GoalZones zones) {
        Remaining nearest = remaining(zones.goals()[0], zones.grid());
        for (int goal = 1; goal < zones.count(); goal++) {
            Remaining one = nearest;
            Remaining other = remaining(zones.goals()[goal], zones.grid());
            nearest = (cell, column, row) -> Math.min(one.from(cell, column, row), other.from(cell, column, row));
        }
        return nearest;
    }

    private Remaining remaining(int goal, Grid grid) {
        int[] ofGoal = distancesOf(goal);
        OpenGround ground = OpenGround.to(goal, grid);
        return (cell, column, row) -> Math.max(bound(cell, ofGoal), ground.from(cell, column, row));
    }

    private int[] distancesOf(int cell) {
        return Arrays.copyOfRange(pages[cell >> PAGE_BITS], placeInPage(cell), placeInPage(cell) + COUNT);
    }

    private int bound(int cell, int[] ofGoal) {
        int[] page = pages[cell >> PAGE_BITS];
        int first = placeInPage(cell);
        int bound = 0;
        if (symmetric) {
            for (int index = 0; index < COUNT; index++) {
                bound = Math.max(bound, Math.abs(ofGoal[index] - page[first + index]));
            }
        } else {
            for (int index = 0; index < COUNT; index++) {
                bound = Math.max(bound, ofGoal[index] - page[first + index]);
            }
        }
        return bound;
    }

    private static int placeInPage(int cell) {
        return COUNT * (cell & ((1 << PAGE_BITS) - 1));
    }
}
