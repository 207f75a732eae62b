package dev.mazeway.search;

/** A queue and a stack in one ring that grows, stored in one of the workspace's buffers. */
public final class LongDeque {
    private final Run run;
    private final Workspace.Buffer buffer;
    private long[] ring;
    private int head;
    private int size;

    /** An empty deque. Lists that are in use at the same time need different {@code bufferIndex}es. */
    public LongDeque(Run run, int bufferIndex) {
        this.run = run;
        this.buffer = run.workspace().buffer(bufferIndex);
        this.ring = buffer.take();
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void addLast(long value) {
        if (size == ring.length) {
            grow();
        }
        ring[(head + size++) & (ring.length - 1)] = value;
    }

    public long first() {
        return ring[head];
    }

    public long removeFirst() {
        long value = ring[head];
        head = (head + 1) & (ring.length - 1);
        size--;
        return value;
    }

    public long removeLast() {
        return ring[(head + --size) & (ring.length - 1)];
    }

    private void grow() {
        ring = buffer.doubled(ring, run);
        // The entries that had wrapped around now follow the rest.
        System.arraycopy(ring, 0, ring, size, head);
    }
}
