package dev.mazeway.search.memory;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.search.budget.OverBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers any states, one at a time, by hashing. The states are spread over many maps and pages, because a busy heap may have
 * room for one large map but not in one piece.
 */
final class HashedNumbers implements StateNumbers {
    private static final int MAP_BITS = 7;

    /** It differs from the multiplier within a map, or each map would use only some of its slots. */
    private static final long MULTIPLIER = 0xC2B2_AE3D_27D4_EB4FL;

    /** A state, and slots of a long and an int in a map that has just grown, and so is three eighths full. */
    private static final int BYTES_PER_STATE = Long.BYTES + 8 * (Long.BYTES + Integer.BYTES) / 3;

    private static final int MAX_STATES = 1 << 29;

    private final MemoryScope scope;
    private final LongIntHashMap[] maps = new LongIntHashMap[1 << MAP_BITS];
    private final List<LongArrayList> pages = new ArrayList<>();
    private int count;

    HashedNumbers(MemoryScope scope) {
        this.scope = scope;
        Arrays.setAll(maps, index -> new LongIntHashMap());
    }

    @Override
    public int find(long state) {
        return mapOf(state).getOrDefault(state, -1);
    }

    @Override
    public int add(long state) {
        if (count == MAX_STATES) {
            throw new OverBudget(Budget.Kind.MEMORY);
        }
        scope.reserve(BYTES_PER_STATE);
        if ((count & Pages.MASK) == 0) {
            pages.add(new LongArrayList(count == 0 ? 0 : Pages.LENGTH));
        }
        pages.get(count >> Pages.SHIFT).add(state);
        mapOf(state).put(state, count);
        return count++;
    }

    @Override
    public long state(int number) {
        return pages.get(number >> Pages.SHIFT).get(number & Pages.MASK);
    }

    private LongIntHashMap mapOf(long state) {
        return maps[(int) ((state * MULTIPLIER) >>> (Long.SIZE - MAP_BITS))];
    }
}
