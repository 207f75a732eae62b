package dev.mazeway.service;

import dev.mazeway.maze.Refusal;
import dev.mazeway.solve.Solution;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;

/**
 * Many queries about one maze, worked through by several threads.
 *
 * <p>The results must not depend on the threads' pace. Queries are taken in order, so once the finished ones hold more cells
 * than a reply may, all that are not yet taken lie past the limit, and need not run.
 */
public final class Batch {
    /** What became of one query. */
    public sealed interface Result {}

    public record Solved(Solution solution) implements Result {}

    public record Refused(Refusal refusal) implements Result {}

    private final IntFunction<Result> solve;
    private final long mostCells;
    private final Result[] results;
    private final AtomicInteger taken = new AtomicInteger();
    private final AtomicLong cellsFound = new AtomicLong();

    Batch(int size, IntFunction<Result> solve, long mostCells) {
        this.solve = solve;
        this.mostCells = mostCells;
        this.results = new Result[size];
    }

    /** Solves queries until none is left. Any number of threads may call it at once. */
    void work() {
        while (cellsFound.get() <= mostCells) {
            int index = taken.getAndIncrement();
            if (index >= results.length) {
                return;
            }
            results[index] = solve.apply(index);
            cellsFound.addAndGet(cells(results[index]));
        }
    }

    /** Call it once all threads are done. */
    List<Result> results() {
        Result pastTheLimit =
                new Refused(Refusal.tooLarge("The number of cells in this batch's reply", mostCells, "batch-cells"));
        long cells = 0;
        for (int index = 0; index < results.length; index++) {
            cells += cells > mostCells ? 0 : cells(results[index]);
            results[index] = cells > mostCells ? pastTheLimit : results[index];
        }
        return List.of(results);
    }

    private static long cells(Result result) {
        return result instanceof Solved solved ? solved.solution().cellCount() : 0;
    }
}
