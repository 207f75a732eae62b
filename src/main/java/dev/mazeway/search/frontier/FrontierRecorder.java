package dev.mazeway.search.frontier;

import com.carrotsearch.hppc.IntObjectHashMap;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.trace.Expansion;
import dev.mazeway.search.trace.StepLog;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Records the steps of an A* whose frontier holds bare node numbers. It is told of each entry, and asks the frontier only for their order. */
public final class FrontierRecorder {
    private static final int BYTES_PER_ENTRY = 120;

    private final SearchContext context;
    private final StepLog steps;
    private final Evaluation evaluation;
    private final Heuristic heuristic;
    private final Supplier<IntStream> entriesInOrder;
    private final IntObjectHashMap<Expansion> waiting = new IntObjectHashMap<>();
    private @Nullable Expansion current;
    private int taken;

    public FrontierRecorder(
            SearchContext context, Evaluation evaluation, Heuristic heuristic, Supplier<IntStream> entriesInOrder) {
        this.context = context;
        this.steps = Objects.requireNonNull(context.frontierOptions().steps());
        this.evaluation = evaluation;
        this.heuristic = heuristic;
        this.entriesInOrder = entriesInOrder;
    }

    /** The cost of the path to the node that left last, which is the parent of all that are added next. */
    public double currentCost() {
        return current == null ? 0 : current.g();
    }

    public void add(int node, long state, double g) {
        if (taken <= StepLog.MAX_STEPS) {
            context.reserve(1, BYTES_PER_ENTRY);
            double h = heuristic.estimate(state);
            OptionalLong parent = current == null ? OptionalLong.empty() : OptionalLong.of(current.state());
            waiting.put(node, new Expansion(state, parent, g, h, evaluation.f(g, h), Double.POSITIVE_INFINITY, null));
        }
    }

    /** Takes the next entry from the frontier. It may be the old entry of a node that has left already. */
    public int pop(IntSupplier frontier) {
        steps.completeLast();
        // Listing a step sorts the whole frontier.
        context.countWork(taken <= StepLog.MAX_STEPS ? waiting.size() : 0);
        int node = frontier.getAsInt();
        if (waiting.containsKey(node)) {
            current = waiting.remove(node);
            taken++;
            steps.take(current, this::list);
        }
        return node;
    }

    private List<StepLog.FrontierNode> list() {
        return entriesInOrder
                .get()
                .filter(waiting::containsKey)
                .distinct()
                .limit(StepLog.MAX_FRONTIER)
                .mapToObj(waiting::get)
                .map(next -> new StepLog.FrontierNode(next.state(), next.g(), next.h()))
                .toList();
    }
}
