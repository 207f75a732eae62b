package dev.mazeway.search.frontier;

import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.memory.LongDeque;
import dev.mazeway.search.memory.NodeHeap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A priority queue for A*: the least f goes first, and among equals the least h, then the least node.
 *
 * <p>Many successors have the same f as their parent, and would rise to the top of the heap only to leave it at once. They
 * go onto a stack instead, and go before the heap's nodes of that f, the newest first.
 */
public final class AStarFrontier implements Frontier {
    private final Evaluation evaluation;
    private final Heuristic heuristic;
    private final NodeHeap heap;
    private final LongDeque stack;
    private final @Nullable FrontierRecorder recorder;

    /** The f of every node on the stack. */
    private double currentF = -1;

    public AStarFrontier(Evaluation evaluation, Heuristic heuristic, SearchContext context) {
        this.evaluation = evaluation;
        this.heuristic = heuristic;
        this.heap = context.newHeap();
        this.stack = context.newDeque();

        this.recorder = context.frontierOptions().steps() == null
                ? null
                : new FrontierRecorder(context, evaluation, heuristic, this::entriesInOrder);
    }

    @Override
    public void add(int node, long state, double g) {
        if (recorder != null) {
            recorder.add(node, state, g);
        }
        double h = heuristic.estimate(state);
        double f = evaluation.f(g, h);
        if (f == currentF) {
            stack.addLast(node);
        } else {
            // Floats that are not negative sort as their bits do.
            heap.add(node, f, Float.floatToRawIntBits((float) h));
        }
    }

    @Override
    public int pop() {
        return recorder == null ? removeFirst() : recorder.pop(this::removeFirst);
    }

    private int removeFirst() {
        if (stack.isEmpty()) {
            currentF = heap.leastPriority();
            return heap.removeLeast();
        }
        // Only an inconsistent heuristic puts a lower f on the heap.
        boolean heapIsLower = heap.size() > 0 && heap.leastPriority() < currentF;
        return heapIsLower ? heap.removeLeast() : (int) stack.removeLast();
    }

    @Override
    public int size() {
        return heap.size() + stack.size();
    }

    private IntStream entriesInOrder() {
        IntStream stacked = stack.newestFirst().mapToInt(node -> (int) node);
        return IntStream.concat(
                IntStream.concat(heap.inOrder(f -> f < currentF), stacked), heap.inOrder(f -> f >= currentF));
    }
}
