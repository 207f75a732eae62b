package dev.mazeway.grid.terrain;

import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.GrowableArray;
import dev.mazeway.search.memory.NodeHeap;
import dev.mazeway.search.memory.SearchTree;
import java.util.Arrays;

/**
 * A {@link NodeHeap} that is kept small: an entry that is not yet due waits unsorted in a ring of buckets, and enters the heap only when
 * its bucket comes up. By then many have been made needless by a cheaper path, and are dropped. The order is exactly that of one heap.
 */
final class BucketHeap {
    private static final int RING = 1024;
    private static final int END = -1;

    /** An entry is its priority, its tie-breaker above its node, and the place of the next in its list. */
    private static final int WORDS = 3;

    private final NodeHeap heap;
    private final SearchTree tree;
    private final double bucketsPerCost;
    private final int[] firsts = new int[RING];
    private final long[] occupied = new long[RING / Long.SIZE];
    private final GrowableArray storage;
    private long[] entries;
    private int used;
    private int firstFree = END;
    private int waiting;

    /** The ring holds the buckets after this one. Entries beyond its reach go into the heap as well. */
    private long current;

    /** It drops nodes that the tree has expanded. */
    BucketHeap(double bucketWidth, SearchTree tree, SearchContext context) {
        this.heap = context.newHeap();
        this.tree = tree;
        this.bucketsPerCost = 1 / bucketWidth;
        this.storage = context.memory().newArray();
        this.entries = storage.array();
        Arrays.fill(firsts, END);
    }

    void add(int node, double priority, int tieBreaker) {
        long bucket = bucketOf(priority);
        if (bucket <= current || bucket - current >= RING) {
            heap.add(node, priority, tieBreaker);
            return;
        }
        int slot = (int) bucket & (RING - 1);
        int place = newPlace();
        entries[place] = Double.doubleToRawLongBits(priority);
        entries[place + 1] = (long) tieBreaker << Integer.SIZE | node;
        entries[place + 2] = firsts[slot];
        firsts[slot] = place;
        occupied[slot / Long.SIZE] |= 1L << slot;
        waiting++;
    }

    private int newPlace() {
        int place = firstFree;
        if (place != END) {
            firstFree = (int) entries[place + 2];
            return place;
        }
        if (used + WORDS > entries.length) {
            entries = storage.doubled(entries);
        }
        used += WORDS;
        return used - WORDS;
    }

    /** Whether an entry lies below the priority that left last. */
    boolean hasBelow(double lastPriority) {
        return heap.size() > 0 && heap.leastPriority() < lastPriority;
    }

    /** The priority of the entry that {@link #removeLeast} returns next. There must be one whose node is not expanded. */
    double leastPriority() {
        while (waiting > 0 && (heap.size() == 0 || bucketOf(heap.leastPriority()) > current)) {
            openNextBucket();
        }
        current = Math.max(current, bucketOf(heap.leastPriority()));
        return heap.leastPriority();
    }

    int removeLeast() {
        return heap.removeLeast();
    }

    private void openNextBucket() {
        int slot = (int) (current + 1) & (RING - 1);
        int word = slot / Long.SIZE;
        long bits = occupied[word] & (-1L << slot);
        while (bits == 0) {
            word = (word + 1) & (occupied.length - 1);
            bits = occupied[word];
        }
        int found = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        current += 1 + ((found - slot) & (RING - 1));
        occupied[word] ^= Long.lowestOneBit(bits);
        for (int place = firsts[found]; place != END; waiting--) {
            int node = (int) entries[place + 1];
            if (!tree.isExpanded(node)) {
                heap.add(node, Double.longBitsToDouble(entries[place]), (int) (entries[place + 1] >> Integer.SIZE));
            }
            int next = (int) entries[place + 2];
            entries[place + 2] = firstFree;
            firstFree = place;
            place = next;
        }
        firsts[found] = END;
    }

    private long bucketOf(double priority) {
        return (long) (priority * bucketsPerCost);
    }
}
