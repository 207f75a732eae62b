package dev.mazeway.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The arrays that a search works in, kept for the next so that a search allocates little more than its path. It serves
 * one search at a time: each array is taken over by whoever asks for it next.
 */
public final class Workspace {
    private Labels labels = new Labels(0);
    private double[] costs = new double[0];
    private final List<Buffer> buffers = new ArrayList<>();

    /** At least {@code length} labels, all empty. */
    public Labels labels(int length) {
        if (labels.length() < length) {
            labels = new Labels(0); // Lets the old array go before the new one is made.
            labels = new Labels(length);
        }
        labels.clear();
        return labels;
    }

    /** At least {@code length} costs, with whatever values were left in them. */
    public double[] costs(int length) {
        if (costs.length < length) {
            costs = new double[0];
            costs = new double[length];
        }
        return costs;
    }

    /** Lists that are in use at the same time need different indices. */
    public Buffer buffer(int index) {
        while (buffers.size() <= index) {
            buffers.add(new Buffer());
        }
        return buffers.get(index);
    }

    int capacity() {
        return labels.length();
    }

    long bytes() {
        long words = (long) labels.length() + costs.length;
        for (Buffer buffer : buffers) {
            words += buffer.kept.length;
        }
        return Long.BYTES * words;
    }

    /** The storage of one frontier list. */
    public static final class Buffer {
        /** Up to this length a list is kept and costs the run nothing, so no budget depends on an earlier search. */
        private static final int LONGEST_KEPT = 1 << 16;

        private long[] kept = new long[64];

        /** An array whose length is a power of two. */
        public long[] take() {
            return kept;
        }

        public long[] doubled(long[] full, Run run) {
            if (full.length < LONGEST_KEPT) {
                kept = Arrays.copyOf(full, 2 * full.length);
                return kept;
            }
            return run.grow(full, 2 * full.length);
        }
    }
}
