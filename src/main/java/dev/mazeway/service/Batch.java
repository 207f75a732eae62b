package dev.mazeway.service;

import dev.mazeway.maze.Refusal;
import dev.mazeway.solve.Solution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;

/**
 * Many queries about one maze, worked through by several threads.
 *
 * <p>The results must not depend on the threads' pace. Queries are taken in order, so once the finished ones hold more cells
 * than a reply may, all that are not yet taken lie past the limit, and need not run.
 *
 * @param <R> a result in the form in which it is sent
 */
public final class Batch<R> {
    /** The caller's side of a batch. Its methods are called from any thread, and so share out their work too. */
    public interface Queries<R> {
        int count();

        /** May throw a {@link Refusal}, which becomes that query's result. */
        Task task(int index);

        Sized<R> solved(int index, Solution solution);

        Sized<R> refused(Refusal refusal);
    }

    /** A value, and the memory that it holds on to. */
    public record Sized<R>(R value, long bytes) {}

    private record Done<R>(R result, long cells) {}

    private final Queries<R> queries;
    private final BiFunction<Task, Ticket, Solution> solver;
    private final Ticket owner;
    private final long mostCells;
    private final AtomicReferenceArray<Done<R>> done;
    private final AtomicInteger taken = new AtomicInteger();
    private final AtomicLong cellsFound = new AtomicLong();

    Batch(Queries<R> queries, BiFunction<Task, Ticket, Solution> solver, Ticket owner, long mostCells) {
        this.queries = queries;
        this.solver = solver;
        this.owner = owner;
        this.mostCells = mostCells;
        this.done = new AtomicReferenceArray<>(queries.count());
    }

    /** Solves queries until none is left or one fails. Any number of threads may, each on a ticket of its own. */
    void work(Ticket ticket) {
        try {
            while (cellsFound.get() <= mostCells) {
                int index = taken.getAndIncrement();
                if (index >= done.length()) {
                    return;
                }
                solve(index, ticket);
            }
        } catch (RuntimeException | OutOfMemoryError failure) {
            // The threads may be in each other's way, so the query is left for results(), which runs alone. Throwing
            // here
            // would also end the request while other threads still draw on its ticket.
        }
    }

    /** Call it once all threads have stopped. */
    List<R> results() {
        List<R> results = new ArrayList<>();
        for (long cells = 0; results.size() < done.length(); ) {
            Done<R> next = done.get(results.size());
            next = next != null ? next : solve(results.size(), owner);
            cells += next.cells();
            if (cells > mostCells) {
                R pastTheLimit = queries.refused(
                                Refusal.tooLarge("The number of cells in this batch's reply", mostCells, "batch-cells"))
                        .value();
                results.addAll(Collections.nCopies(done.length() - results.size(), pastTheLimit));
            } else {
                results.add(next.result());
            }
        }
        return results;
    }

    private Done<R> solve(int index, Ticket ticket) {
        Sized<R> result;
        long cells = 0;
        try {
            Solution solution = solver.apply(queries.task(index), ticket);
            cells = solution.cellCount();
            result = queries.solved(index, solution);
        } catch (Refusal refusal) {
            if (refusal.code() == Refusal.Code.BUSY) {
                throw refusal;
            }
            result = queries.refused(refusal);
        }
        owner.keeping(result.bytes());
        Done<R> finished = new Done<>(result.value(), cells);
        done.set(index, finished);
        cellsFound.addAndGet(cells);
        return finished;
    }
}
