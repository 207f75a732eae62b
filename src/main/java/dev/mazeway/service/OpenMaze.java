package dev.mazeway.service;

import dev.mazeway.format.Level;
import dev.mazeway.maze.Frame;
import dev.mazeway.maze.YAxis;
import dev.mazeway.solve.PreparedMaze;
import dev.mazeway.solve.Shelf;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A maze that is ready to be searched.
 *
 * @param id none for a maze that came with its request and is not kept
 * @param getsAllTables whether it is worth the tables that take long to build
 */
public record OpenMaze(@Nullable String id, Level level, Shelf shelf, boolean getsAllTables) {
    /** Building a table takes up to this much more for each cell than the table itself. */
    private static final int SCRATCH_BYTES_PER_CELL = 20;

    /** The time to build a table goes by its size: this much of it takes about as long as one expansion. */
    private static final int BYTES_PER_STEP = 40;

    public Frame frame(YAxis yAxis) {
        return new Frame(level.maze(), yAxis, level.offset());
    }

    /** The maze for the solver. The tables that it builds are charged to the ticket. */
    PreparedMaze preparedUnder(Ticket ticket) {
        Shelf charged = new Shelf() {
            @Override
            public <T> T table(Object key, long bytes, Supplier<T> build) {
                return ticket.offTheClock(() -> shelf.table(key, bytes, () -> {
                    ticket.worked(bytes / BYTES_PER_STEP);
                    ticket.keeping(bytes
                            + Math.min(
                                    2 * bytes,
                                    (long) SCRATCH_BYTES_PER_CELL * level.maze().cellCount()));
                    return build.get();
                }));
            }
        };
        return new PreparedMaze(level.maze(), level.offset(), charged, getsAllTables);
    }
}
