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

    /** The most recently used workspace that has room for this many states, else any. */
    public synchronized Workspace take(int states) {
        Workspace chosen = idle.peekFirst();
        if (chosen == null) {
            return new Workspace();
        }
        for (Workspace workspace : idle) {
            if (workspace.capacity() >= states) {
                chosen = workspace;
                break;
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
