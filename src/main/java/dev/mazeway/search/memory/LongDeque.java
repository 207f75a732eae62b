package dev.mazeway.search.memory;

import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A queue and a stack in one ring that grows. */
public final class LongDeque {
    private final GrowableArray storage;
    private long[] ring;
    private int head;
    private int size;

    public LongDeque(GrowableArray storage) {
        this.storage = storage;
        this.ring = storage.array();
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

    public LongStream newestFirst() {
        return IntStream.rangeClosed(1, size).mapToLong(back -> ring[(head + size - back) & (ring.length - 1)]);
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
        ring = storage.doubled(ring);
        // The entries that had wrapped around now follow the rest.
        System.arraycopy(ring, 0, ring, size, head);
    }
}
