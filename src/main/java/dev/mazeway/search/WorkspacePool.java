package dev.mazeway.search;

import java.util.ArrayDeque;
import java.util.Deque;

/** Idle workspaces, bounded in bytes. Thread-safe. */
public final class WorkspacePool {
    private final long mostBytes;
    private final Deque<Workspace> idle = new ArrayDeque<>();
    private long idleBytes;

    public WorkspacePool(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** The smallest workspace with room for this many states, which leaves the large ones free; else any. */
    public synchronized Workspace take(int states) {
        Workspace chosen = idle.peekFirst();
        if (chosen == null) {
            return new Workspace();
        }
        for (Workspace other : idle) {
            if (other.capacity() >= states && (chosen.capacity() < states || other.capacity() < chosen.capacity())) {
                chosen = other;
            }
        }
        idle.remove(chosen);
        idleBytes -= chosen.bytes();
        return chosen;
    }

    public synchronized void giveBack(Workspace workspace) {
        if (workspace.bytes() > mostBytes) {
            return;
        }
        idle.addFirst(workspace);
        idleBytes += workspace.bytes();
        while (idleBytes > mostBytes) {
            idleBytes -= idle.removeLast().bytes();
        }
    }
}
