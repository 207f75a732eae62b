package dev.mazeway.search.frontier;

import com.carrotsearch.hppc.IntObjectHashMap;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.trace.Expansion;
import dev.mazeway.search.trace.StepLog;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.OptionalLong;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A frontier that is always sorted, so it can break ties by any rule and list its entries. It is several times slower than a heap. */
final class SortedFrontier implements Frontier {
    /** An entry, with its places in the set and in the map. */
    private static final int BYTES_PER_ENTRY = 160;

    interface Priority {
        double of(int depth, double g, double h);
    }

    private record Entry(
            int node, long state, OptionalLong parent, int depth, double g, double h, double priority, long age) {}

    private final Priority priority;
    private final Heuristic heuristic;
    private final TieBreak tieBreak;
    private final FrontierOptions rules;
    private final SearchContext context;
    private final Comparator<Entry> order;
    private final NavigableSet<Entry> entries;

    /** For each node, the entry that will leave first. */
    private final IntObjectHashMap<Entry> firstOfNode = new IntObjectHashMap<>();

    /** The entry that left last, which is the parent of all that are added next. */
    private @Nullable Entry current;

    private long added;
    private int chargedEntries;

    SortedFrontier(Priority priority, Heuristic heuristic, TieBreak tieBreak, SearchContext context) {
        this.priority = priority;
        this.heuristic = heuristic;
        this.tieBreak = tieBreak;
        this.rules = context.frontierOptions();
        this.context = context;
        Comparator<Entry> ties = switch (tieBreak) {
            case OLDEST -> Comparator.comparingLong(Entry::age);
            case NEWEST -> Comparator.comparingLong(entry -> -entry.age());
            case NAME -> Comparator.comparingInt(entry -> rules.nameRank().applyAsInt(entry.state()));
            case LOWEST_H -> Comparator.comparingDouble(Entry::h);
        };
        this.order =
                Comparator.comparingDouble(Entry::priority).thenComparing(ties).thenComparingLong(Entry::age);
        this.entries = new TreeSet<>(order);
    }

    @Override
    public void add(int node, long state, double g) {
        if (entries.size() == chargedEntries) {
            context.reserve(1, BYTES_PER_ENTRY);
            chargedEntries++;
        }
        Entry entry = newEntry(node, state, g);
        entries.add(entry);
        if (!firstOfNode.containsKey(node) || order.compare(entry, firstOfNode.get(node)) < 0) {
            firstOfNode.put(node, entry);
        }
    }

    @Override
    public void replace(int node, long state, double g) {
        entries.remove(firstOfNode.remove(node));
        add(node, state, g);
    }

    @Override
    public int pop() {
        Entry first = entries.first();
        StepLog steps = rules.steps();
        if (steps != null) {
            steps.take(
                    new Expansion(
                            first.state(),
                            first.parent(),
                            first.g(),
                            first.h(),
                            first.priority(),
                            steps.depthLimit(),
                            null),
                    this::list);
        }
        entries.remove(first);
        firstOfNode.remove(first.node());
        current = first;
        return first.node();
    }

    @Override
    public int size() {
        return entries.size();
    }

    @Override
    public boolean improves(int node, double g, double oldG) {
        Entry waiting = firstOfNode.get(node);
        return order.compare(newEntry(node, waiting.state(), g), waiting) < 0;
    }

    @Override
    public boolean isNewestFirst() {
        return tieBreak == TieBreak.NEWEST;
    }

    private Entry newEntry(int node, long state, double g) {
        int depth = current == null ? 0 : current.depth() + 1;
        double h = heuristic.estimate(state);
        return new Entry(
                node,
                state,
                current == null ? OptionalLong.empty() : OptionalLong.of(current.state()),
                depth,
                g,
                h,
                priority.of(depth, g, h),
                added++);
    }

    private List<StepLog.FrontierNode> list() {
        return entries.stream()
                .limit(StepLog.MAX_FRONTIER)
                .map(entry -> new StepLog.FrontierNode(entry.state(), entry.g(), entry.h()))
                .toList();
    }
}
