package dev.mazeway.search.memory;

import org.jspecify.annotations.Nullable;

/**
 * Hands out trees and arrays that nobody else uses, and is charged as they grow. Closing it frees all that was taken in
 * it. Scopes nest, and new storage is taken from the innermost.
 */
public final class MemoryScope implements AutoCloseable {
    private final SearchMemory memory;
    private final Workspace workspace;
    private final @Nullable MemoryScope outer;
    private final int treesBefore;
    private final int labelsBefore;
    private final int arraysBefore;
    private long held;

    MemoryScope(SearchMemory memory, Workspace workspace, @Nullable MemoryScope outer) {
        this.memory = memory;
        this.workspace = workspace;
        this.outer = outer;
        this.treesBefore = workspace.trees.taken();
        this.labelsBefore = workspace.labels.taken();
        this.arraysBefore = workspace.arrays.taken();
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

    /** Charges memory that is about to be allocated, or throws {@link OverBudget}. */
    public void reserve(long bytes) {
        memory.reserve(bytes);
        held += bytes;
    }

    public void release(long bytes) {
        memory.release(bytes);
        held -= bytes;
    }

    @Override
    public void close() {
        release(held);
        workspace.trees.giveBackDownTo(treesBefore);
        workspace.labels.giveBackDownTo(labelsBefore);
        workspace.arrays.giveBackDownTo(arraysBefore);
        if (outer != null) {
            memory.returnTo(outer);
        }
    }
}
