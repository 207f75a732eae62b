package dev.mazeway.service.store;

import dev.mazeway.format.Redrawing;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.change.ChangedMaze;
import dev.mazeway.maze.change.Changes;
import dev.mazeway.service.admission.RequestLease;
import dev.mazeway.service.admission.Worker;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.table.Ancestry;
import dev.mazeway.solve.table.RecentTables;
import dev.mazeway.solve.table.Table;
import dev.mazeway.solve.table.TableCache;
import dev.mazeway.solve.table.TablePolicy;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The maze of one request. It finds the maze's tables in the server's cache, or builds them at the request's expense. Thread-safe. */
public final class RequestMaze {
    /** Up to this size the tables take milliseconds to build, so every request waits for them and gets the same reply. */
    private static final int MAX_CELLS_ALWAYS_PREPARED = 10_000;

    /** Where a kept maze's tables are shared with other requests. */
    record Shared(String mazeId, MazeCache cache, TableBuilder builder, long openedAt) {}

    /** Copying this many cells of a maze takes about as long as one expansion. */
    private static final int CELLS_COPIED_PER_STEP = 64;

    private static final int CELLS_CHANGED_PER_STEP = 8;

    /** Makes this maze for the solver out of those that it was changed from. */
    private interface Descent {
        PreparedMaze prepare(TableCache tables, TablePolicy wanted, Worker worker);
    }

    private final Maze maze;
    private final RequestLease lease;
    private final @Nullable Shared shared;

    /** The tables that the cache does not hold. They are charged to the request. */
    private final RecentTables own;

    /** The bytes for which the request is charged on behalf of this maze. */
    private final AtomicLong charged = new AtomicLong();

    private @Nullable String id;
    private Descent descent;

    private UnaryOperator<Refusal> advice = UnaryOperator.identity();

    RequestMaze(Maze maze, RequestLease lease, @Nullable Shared shared, long ownTableBytes) {
        this.maze = maze;
        this.lease = lease;
        this.shared = shared;
        this.own = new RecentTables(ownTableBytes);
        this.id = shared == null ? null : shared.mazeId();
        this.descent = (tables, wanted, worker) -> new PreparedMaze(maze, tables, policyFor(wanted), Ancestry.NONE);
    }

    /** None for a maze that came with its request and is not kept. Changes for one request do not alter it. */
    public @Nullable String id() {
        return id;
    }

    /** This maze with some changes, for this request alone. */
    public RequestMaze changed(Changes changes, Worker worker) {
        if (changes.isEmpty()) {
            return this;
        }
        ChangedMaze changed = apply(changes, worker);
        RequestMaze result = new RequestMaze(changed.maze(), lease, null, own.capacity());
        result.id = id;
        result.advice = advice;
        result.charged.set(maze.bytes());
        result.descent =
                (tables, wanted, searcher) -> forSolver(wanted, searcher).changed(changed, tables);
        return result;
    }

    ChangedMaze apply(Changes changes, Worker worker) {
        worker.worked(maze.cellCount() / CELLS_COPIED_PER_STEP
                + (long) Math.min(Integer.MAX_VALUE, changes.area()) / CELLS_CHANGED_PER_STEP);
        worker.keeping(maze.bytes());
        try {
            return ChangedMaze.of(maze, changes);
        } catch (Refusal refusal) {
            worker.keeping(-maze.bytes());
            throw refusal;
        }
    }

    /** Gives back the memory of a changed maze that the request no longer needs. */
    public void release(Worker worker) {
        worker.keeping(-charged.getAndSet(0));
    }

    /** The easier maze's tables come and go with it, so they serve only requests that do not ask for the same reply each time. */
    void descendFrom(@Nullable RequestMaze parent, int @Nullable [] reshapedCells, @Nullable RequestMaze easier) {
        descent = (tables, wanted, worker) -> {
            TablePolicy policy = policyFor(wanted);
            return new PreparedMaze(
                    maze,
                    tables,
                    policy,
                    new Ancestry(
                            parent == null ? null : parent.forSolver(TablePolicy.NONE, worker),
                            Objects.requireNonNullElse(reshapedCells, new int[0]),
                            easier == null || policy != TablePolicy.IF_PRESENT
                                    ? List.of()
                                    : List.of(easier.forSolver(policy, worker))));
        };
    }

    public Maze maze() {
        return maze;
    }

    public RequestLease lease() {
        return lease;
    }

    /** Lets whoever read the maze add to the refusal of a search, which may show that it was meant another way. */
    public RequestMaze withAdvice(UnaryOperator<Refusal> advice) {
        this.advice = advice;
        return this;
    }

    public <T> T advising(Supplier<T> search) {
        try {
            return search.get();
        } catch (Refusal refusal) {
            throw advice.apply(refusal);
        }
    }

    /** The maze as a reply sends it. Drawing its rows takes about as much memory again as the maze. */
    public Redrawing redraw() {
        long rowBytes = (long) Character.BYTES * maze.cellCount();
        lease.worker().keeping(rowBytes + maze.bytes());
        lease.holdResult(rowBytes);
        return new Redrawing(maze);
    }

    /** The maze for the solver. Building a table counts as the worker's work. */
    public PreparedMaze forSolver(TablePolicy wanted, Worker worker) {
        return descent.prepare(new WorkersTables(worker), wanted, worker);
    }

    private TablePolicy policyFor(TablePolicy wanted) {
        return shared == null
                ? TablePolicy.NONE
                : maze.cellCount() <= MAX_CELLS_ALWAYS_PREPARED ? TablePolicy.BUILD : wanted;
    }

    private final class WorkersTables implements TableCache {
        private final Worker worker;

        WorkersTables(Worker worker) {
            this.worker = worker;
        }

        @Override
        public <T> T get(Table<T> table) {
            return getIfPresent(table).orElseGet(() -> worker.untimed(() -> build(table)));
        }

        /** A table that every search needs is quick to build, so no request waits for another's build of it. */
        private <T> T build(Table<T> table) {
            T value = shared != null && table.isOptional()
                    ? shared.builder().build(shared.mazeId(), table, worker, shared.openedAt())
                    : table.build(worker);
            worker.holding(0);
            if (shared == null || !shared.cache().putTable(shared.mazeId(), table, value, shared.openedAt())) {
                long bytes = own.put(table, value);
                charged.addAndGet(bytes);
                worker.keeping(bytes);
            }
            return value;
        }

        @Override
        public <T> Optional<T> getIfPresent(Table<T> table) {
            return shared == null
                    ? own.getIfPresent(table)
                    : shared.cache().getTable(shared.mazeId(), table).or(() -> own.getIfPresent(table));
        }

        @Override
        public long capacity() {
            return shared == null ? own.capacity() : shared.cache().capacityBeside(shared.mazeId(), maze);
        }

        @Override
        public void missed(Table<?> table, long searchNanos) {
            if (shared != null) {
                shared.builder().missed(shared.mazeId(), table, searchNanos);
            }
        }
    }
}
