package dev.mazeway.search.memory;

import java.util.Arrays;

/** The array under a deque or a heap. Its length is a power of two. */
public final class GrowableArray extends Reusable {
    /** Up to this length an array is kept and costs a search nothing, so no budget depends on an earlier search. */
    private static final int MAX_KEPT_LENGTH = 1 << 16;

    private long[] kept = new long[64];
    private MemoryScope scope;

    GrowableArray(MemoryScope scope) {
        this.scope = scope;
    }

    GrowableArray reset(MemoryScope scope) {
        this.scope = scope;
        return this;
    }

    /** The array to begin with. It holds whatever its last owner left. */
    public long[] array() {
        return kept;
    }

    /** A copy of twice the length. Both arrays exist for a moment, so both must fit. */
    public long[] doubled(long[] full) {
        if (full.length < MAX_KEPT_LENGTH) {
            kept = Arrays.copyOf(full, 2 * full.length);
            return kept;
        }
        scope.reserve(2L * Long.BYTES * full.length);
        long[] longer = Arrays.copyOf(full, 2 * full.length);
        scope.release(full == kept ? 0 : (long) Long.BYTES * full.length);
        return longer;
    }

    @Override
    long bytes() {
        return (long) Long.BYTES * kept.length;
    }
}
