package dev.mazeway.search.memory;

import java.util.ArrayDeque;
import java.util.Deque;

/** Idle workspaces, bounded in bytes. Thread-safe. */
public final class WorkspacePool {
    private record Idle(Workspace workspace, long bytes) {}

    private final long maxBytes;
    private final Deque<Idle> idle = new ArrayDeque<>();
    private long idleBytes;

    public WorkspacePool(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** The workspace that was used last, whose pages are the likeliest to be in the processor's cache. */
    public synchronized Workspace take() {
        Idle newest = idle.pollFirst();
        if (newest == null) {
            return new Workspace();
        }
        idleBytes -= newest.bytes();
        return newest.workspace();
    }

    public synchronized void giveBack(Workspace workspace) {
        long bytes = workspace.bytes();
        if (bytes > maxBytes) {
            return;
        }
        idle.addFirst(new Idle(workspace, bytes));
        idleBytes += bytes;
        while (idleBytes > maxBytes) {
            idleBytes -= idle.removeLast().bytes();
        }
    }
}
