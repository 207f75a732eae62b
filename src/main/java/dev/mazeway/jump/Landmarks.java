package dev.mazeway.jump;

import dev.mazeway.maze.Grid;
import dev.mazeway.maze.Maze;
import dev.mazeway.path.CellSet;
import dev.mazeway.path.GoalZones;
import dev.mazeway.path.StepCosts;
import dev.mazeway.path.Sweep;
import dev.mazeway.search.Budget;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.Run;
import dev.mazeway.search.Workspace;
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
    public Landmarks(Grid grid, Regions regions) {
        Maze maze = grid.maze();
        Run run = new Run(Budget.unlimited(), 0, new Workspace());
        Sweep first = new Sweep(grid, run);
        first.restart(Sweep.Way.FROM_SOURCES, regions.cellOfLargest());
        int landmark = regions.cellOfLargest();
        for (int cell = first.next(); cell != Sweep.DONE; cell = first.next()) {
            landmark = cell;
        }
        boolean inUnits = Units.measure(grid);
        // A power of two scales costs exactly, and this one leaves room for four times the farthest distance.
        double scale = Math.scalb(1.0, Integer.SIZE - 4 - Math.getExponent(first.cost(landmark) + maze.greatestCost()));
        this.stepUnits = inUnits ? Units.STRAIGHT : scale;
        this.stepCost = inUnits ? maze.leastCost() : 1;
        this.symmetric = maze.hasOneCost() && !maze.hasOneWayTiles();
        this.pages = new int[((maze.cellCount() - 1) >> PAGE_BITS) + 1][];
        Arrays.setAll(pages, page -> new int[COUNT * Math.min(1 << PAGE_BITS, maze.cellCount() - (page << PAGE_BITS))]);
        measure(
                new Sweep(grid, inUnits ? Units.stepCosts() : scaledDown(StepCosts.of(grid), scale), run),
                landmark,
                maze.cellCount());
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

    private void measure(Sweep sweep, int firstLandmark, int cellCount) {
        int[] toNearestLandmark = new int[cellCount];
        Arrays.fill(toNearestLandmark, FAR);
        int landmark = firstLandmark;
        for (int index = 0; index < COUNT; index++) {
            sweep.restart(Sweep.Way.FROM_SOURCES, landmark);
            sweep.finish();
            int farthest = -1;
            for (int cell = 0; cell < toNearestLandmark.length; cell++) {
                int distance = (int) Math.min(FAR, sweep.cost(cell));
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
