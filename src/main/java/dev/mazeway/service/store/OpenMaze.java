package dev.mazeway.service.store;

import dev.mazeway.format.Level;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.YAxis;
import dev.mazeway.service.admission.Worker;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.RecentTables;
import dev.mazeway.solve.Table;
import dev.mazeway.solve.TableCache;
import dev.mazeway.solve.TablePolicy;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A maze as one request has it, with its way to the maze's tables. Thread-safe. */
public final class OpenMaze {
    /** Up to this size the tables take milliseconds to build, so every request waits for them and gets the same reply. */
    private static final int MAX_CELLS_ALWAYS_PREPARED = 10_000;

    /** Where a kept maze's tables are shared with other requests. */
    record Shared(KeptMaze maze, MazeCache cache, TableBuilder builder, long openedAt) {}

    private final Level level;
    private final @Nullable Shared shared;

    /** The tables that the cache does not hold. They are charged to the request. */
    private final RecentTables own;

    OpenMaze(Level level, @Nullable Shared shared, long ownTableBytes) {
        this.level = level;
        this.shared = shared;
        this.own = new RecentTables(ownTableBytes);
    }

    /** None for a maze that came with its request and is not kept. */
    public @Nullable String id() {
        return shared == null ? null : shared.maze().id();
    }

    public Level level() {
        return level;
    }

    public Frame frame(YAxis yAxis) {
        return new Frame(level.maze(), yAxis, level.offset());
    }

    /** The maze for the solver. The tables that it builds are the worker's work. */
    public PreparedMaze forSolver(TablePolicy wanted, Worker worker) {
        TablePolicy policy = shared == null
                ? TablePolicy.NONE
                : level.maze().cellCount() <= MAX_CELLS_ALWAYS_PREPARED ? TablePolicy.BUILD : wanted;
        return new PreparedMaze(level.maze(), level.offset(), new WorkersTables(worker), policy);
    }

    private final class WorkersTables implements TableCache {
        private final Worker worker;

        WorkersTables(Worker worker) {
            this.worker = worker;
        }

        @Override
        public <T> T get(Table<T> table) {
            return getIfPresent(table).orElseGet(() -> worker.offTheClock(() -> build(table)));
        }

        /** A table that every search needs is quick to build, so no request waits for another's build of it. */
        private <T> T build(Table<T> table) {
            T value = shared != null && table.isOptional()
                    ? shared.builder().build(shared.maze(), table, worker, shared.openedAt())
                    : table.build(worker);
            worker.holding(0);
            if (shared == null || !shared.cache().putTable(shared.maze(), table, value, shared.openedAt())) {
                worker.keeping(own.put(table, value));
            }
            return value;
        }

        @Override
        public <T> Optional<T> getIfPresent(Table<T> table) {
            return shared == null
                    ? own.getIfPresent(table)
                    : shared.cache().getTable(shared.maze(), table).or(() -> own.getIfPresent(table));
        }

        @Override
        public long capacity() {
            return shared == null ? own.capacity() : shared.cache().capacityBeside(shared.maze());
        }

        @Override
        public void missed(Table<?> table, long searchNanos) {
            if (shared != null) {
                shared.builder().missed(shared.maze(), table, searchNanos);
            }
        }
    }
}
