package dev.mazeway.search.memory;

import java.util.Arrays;

/**
 * An array of numbers below {@link #NONE}, in {@link Pages}, that is emptied in constant time.
 *
 * <p>A word holds its label plus the current epoch. Emptying lowers the epoch by {@code NONE}, after which every older
 * word reads as {@code NONE} or more. So one comparison asks "is this entry empty, or greater than mine?".
 */
public final class Labels extends Reusable {
    public static final long NONE = 1L << 48;

    private static final long LAST_EPOCH = Long.MIN_VALUE / 2;

    /** Stands in for every page that was never written, so that reading needs no test. */
    private static final long[] EMPTY_PAGE = new long[Pages.LENGTH];

    private long[][] pages = new long[0][];
    private long[] chargedInEpoch = new long[0];
    private int allocatedPages;
    private long epoch;
    private int length;
    private MemoryScope scope;

    Labels(MemoryScope scope) {
        this.scope = scope;
    }

    /** Empties the array for a new owner. */
    Labels reset(int length, MemoryScope scope) {
        this.length = length;
        this.scope = scope;
        if (epoch == LAST_EPOCH) {
            pages = new long[0][];
            chargedInEpoch = new long[0];
            allocatedPages = 0;
            epoch = 0;
        }
        epoch -= NONE;
        int before = pages.length;
        if (before < Pages.countFor(length)) {
            pages = Arrays.copyOf(pages, Pages.countFor(length));
            chargedInEpoch = new long[pages.length];
            Arrays.fill(pages, before, pages.length, EMPTY_PAGE);
        }
        return this;
    }

    /** The label, or some number from {@link #NONE} up if there is none. */
    public long get(int index) {
        return pages[index >> Pages.SHIFT][index & Pages.MASK] - epoch;
    }

    public void set(int index, long label) {
        int page = index >> Pages.SHIFT;
        if (chargedInEpoch[page] != epoch) {
            charge(page);
        }
        pages[page][index & Pages.MASK] = epoch + label;
    }

    /** The same, but quicker, for an entry that has a label, or for any after {@link #whole}. */
    public void replace(int index, long label) {
        pages[index >> Pages.SHIFT][index & Pages.MASK] = epoch + label;
    }

    /** Takes the memory for every entry, after which {@link #replace} can write any. */
    public Labels whole() {
        for (int page = 0; page < Pages.countFor(length); page++) {
            if (chargedInEpoch[page] != epoch) {
                charge(page);
            }
        }
        return this;
    }

    private void charge(int page) {
        scope.reserve((long) Long.BYTES * Pages.entriesIn(page, length));
        if (pages[page] == EMPTY_PAGE) {
            pages[page] = new long[Pages.LENGTH];
            allocatedPages++;
        }
        chargedInEpoch[page] = epoch;
    }

    @Override
    long bytes() {
        return (long) Long.BYTES * Pages.LENGTH * allocatedPages + 2L * Long.BYTES * pages.length;
    }
}
