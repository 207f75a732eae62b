package dev.mazeway.search;

import java.util.Arrays;

/**
 * An array of numbers below {@link #NONE} that is emptied in constant time.
 *
 * <p>A word holds its label plus the current epoch. Emptying lowers the epoch by {@code NONE}, after which every older
 * word reads as {@code NONE} or more. So one comparison asks "is this entry empty, or greater than mine?".
 */
public final class Labels {
    public static final long NONE = 1L << 48;

    private static final long LAST_EPOCH = Long.MIN_VALUE / 2;

    private final long[] words;
    private long epoch = -NONE;

    Labels(int length) {
        this(new long[length]);
    }

    private Labels(long[] words) {
        this.words = words;
    }

    /** The label, or some number from {@link #NONE} up if there is none. */
    public long get(int index) {
        return words[index] - epoch;
    }

    public void set(int index, long label) {
        words[index] = epoch + label;
    }

    void clear() {
        if (epoch == LAST_EPOCH) {
            Arrays.fill(words, 0);
            epoch = 0;
        }
        epoch -= NONE;
    }

    int length() {
        return words.length;
    }

    Labels grownTo(int length, Run run) {
        Labels longer = new Labels(run.grow(words, length));
        longer.epoch = epoch;
        return longer;
    }
}
