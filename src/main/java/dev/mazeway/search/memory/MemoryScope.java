package dev.mazeway.search.memory;

import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Hands out trees and arrays that nobody else uses, and is charged as they grow. Closing it frees all that was taken in
 * it. Scopes nest, and new storage is taken from the innermost. Not thread-safe.
 */
public final class MemoryScope implements AutoCloseable {
    /** The listener is told of growth in steps of this, since it may have to take a lock. */
    private static final long REPORT_STEP = 256 * 1024;

    /** What all the scopes of one search share. */
    private static final class Total {
        long held;
        long reported;
        final List<Runnable> closingActions = new ArrayList<>(0);

        @Nullable
        MemoryScope innermost;
    }

    private final Budget budget;
    private final Workspace workspace;
    private final @Nullable MemoryScope outer;
    private final Total total;
    private final int treesBefore;
    private final int labelsBefore;
    private final int arraysBefore;
    private long held;

    /** The outermost scope of a search. */
    public MemoryScope(Budget budget, Workspace workspace) {
        this(budget, workspace, null);
    }

    private MemoryScope(Budget budget, Workspace workspace, @Nullable MemoryScope outer) {
        this.budget = budget;
        this.workspace = workspace;
        this.outer = outer;
        this.total = outer == null ? new Total() : outer.total;
        this.treesBefore = workspace.trees.taken();
        this.labelsBefore = workspace.labels.taken();
        this.arraysBefore = workspace.arrays.taken();
    }

    public MemoryScope innermost() {
        return Objects.requireNonNullElse(total.innermost, this);
    }

    public MemoryScope openInner() {
        total.innermost = new MemoryScope(budget, workspace, innermost());
        return total.innermost;
    }

    public SearchTree newTree(long stateCount) {
        return workspace.trees.take(this).reset(stateCount, this);
    }

    public Labels newLabels(int length) {
        return workspace.labels.take(this).reset(length, this);
    }

    public GrowableArray newArray() {
        return workspace.arrays.take(this).reset(this);
    }

    /** An array that lasts as long as this scope, even if it is asked for while an inner one is open. */
    public GrowableArray newUnpooledArray() {
        return new GrowableArray(this);
    }

    /** Charges memory that is about to be allocated, or throws {@link OverBudget}. */
    public void reserve(long bytes) {
        if (bytes > bytesLeft()) {
            throw new OverBudget(Budget.Kind.MEMORY);
        }
        if (total.held + bytes > total.reported) {
            reserveAhead(bytes + REPORT_STEP);
        }
        total.held += bytes;
        held += bytes;
    }

    /** Asks the listener now for memory that will be charged bit by bit. Two jobs could otherwise each take half, and wait for the rest. */
    public void reserveAhead(long bytes) {
        budget.listener().reserve(total.held + bytes - total.reported);
        total.reported = total.held + bytes;
    }

    /** Runs an action when the outermost scope is closed. */
    public void onClose(Runnable action) {
        total.closingActions.add(action);
    }

    void release(long bytes) {
        total.held -= bytes;
        held -= bytes;
    }

    public long bytesLeft() {
        return budget.bytes() - total.held;
    }

    /** The bytes that all scopes of the search hold. */
    public long bytesHeld() {
        return total.held;
    }

    @Override
    public void close() {
        release(held);
        workspace.trees.giveBackDownTo(treesBefore);
        workspace.labels.giveBackDownTo(labelsBefore);
        workspace.arrays.giveBackDownTo(arraysBefore);
        total.innermost = outer;
        if (outer == null) {
            total.closingActions.forEach(Runnable::run);
            budget.listener().reserve(-total.reported);
            total.reported = 0;
        }
    }
}
