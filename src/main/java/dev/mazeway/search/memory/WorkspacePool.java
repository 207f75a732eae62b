package dev.mazeway.search.memory;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;

/** Lends out workspaces, and keeps those that come back within a limit in bytes. Thread-safe. */
public final class WorkspacePool {
    private record Kept(Workspace workspace, long bytes) {}

    private final long maxBytes;
    private final Deque<Kept> idle = new ArrayDeque<>();

    /** A search is charged only for the pages that it touches, so a workspace counts here also while it is lent. */
    private long keptBytes;

    public WorkspacePool(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** Lends the workspace that was used last, whose pages are the likeliest to be in the processor's cache. */
    public <T> T lend(Function<Workspace, T> search) {
        Kept lent = take();
        try {
            return search.apply(lent.workspace());
        } finally {
            giveBack(lent);
        }
    }

    private synchronized Kept take() {
        return idle.isEmpty() ? new Kept(new Workspace(), 0) : idle.removeFirst();
    }

    private synchronized void giveBack(Kept lent) {
        keptBytes -= lent.bytes();
        long bytes = lent.workspace().bytes();
        if (bytes > maxBytes) {
            return;
        }
        idle.addFirst(new Kept(lent.workspace(), bytes));
        keptBytes += bytes;
        while (keptBytes > maxBytes) {
            keptBytes -= idle.removeLast().bytes();
        }
    }
}
