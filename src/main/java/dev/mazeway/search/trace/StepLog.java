package dev.mazeway.search.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Records the first expansions of a search, each with the frontier that it leaves behind, and the first visits of each round. */
public final class StepLog {
    public static final int MAX_STEPS = 500;
    public static final int MAX_FRONTIER = 50;

    public record FrontierNode(long state, double g, double h) {}

    /** The frontier is absent for an algorithm that has none to show. */
    public record Entry(Expansion expansion, @Nullable List<FrontierNode> frontier) {}

    private final List<Entry> entries = new ArrayList<>();
    private final List<List<Long>> visits = new ArrayList<>();
    private boolean isNewRound = true;
    private long visitCount;
    private @Nullable Expansion taken;
    private @Nullable Supplier<List<FrontierNode>> frontierOfTaken;
    private @Nullable Supplier<List<FrontierNode>> frontierOfLast;
    private double depthLimit = Double.POSITIVE_INFINITY;

    /** The limit of the present round of iterative deepening. */
    public double depthLimit() {
        return depthLimit;
    }

    public void beginRound(double limit) {
        depthLimit = limit;
        isNewRound = true;
    }

    /**
     * A node is about to be taken, and may then be expanded. By now the last expansion has added all its successors, so this is
     * the moment to look at its frontier.
     */
    public void take(Expansion node, @Nullable Supplier<List<FrontierNode>> frontier) {
        completeLast();
        taken = node;
        frontierOfTaken = frontier;
    }

    /** The node that was taken last is expanded. */
    public void expand() {
        entries.add(new Entry(Objects.requireNonNull(taken), null));
        frontierOfLast = frontierOfTaken;
        visit(taken.state());
    }

    /** A node is visited if it is expanded, lies at the depth limit, or is the goal. */
    public void visit(long state) {
        if (++visitCount > MAX_STEPS) {
            return;
        }
        if (isNewRound) {
            visits.add(new ArrayList<>());
            isNewRound = false;
        }
        visits.get(visits.size() - 1).add(state);
    }

    public List<List<Long>> visitsByRound() {
        return visits;
    }

    /** Whether a node was visited after the last that is listed. Expansions past {@link #MAX_STEPS} are not reported here. */
    public boolean hasMoreVisits() {
        return visitCount > MAX_STEPS;
    }

    public List<Entry> entries() {
        completeLast();
        return entries;
    }

    /** Looks at the frontier of the last expansion, if that has not been done. */
    public void completeLast() {
        if (frontierOfLast != null) {
            int last = entries.size() - 1;
            entries.set(last, new Entry(entries.get(last).expansion(), frontierOfLast.get()));
            frontierOfLast = null;
        }
    }
}
