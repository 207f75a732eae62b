package dev.mazeway.search.memory;

import com.carrotsearch.hppc.LongHashSet;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.SearchProblem;
import dev.mazeway.search.SearchResult;
import dev.mazeway.search.Status;
import dev.mazeway.search.Successors;
import dev.mazeway.search.trace.Expansion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/**
 * The current path of a search that remembers nothing else, with the successors of each of its nodes. It takes the place of
 * the call stack of the textbook's recursion, which a long path would overflow.
 *
 * <p>At the bottom lies a frame that is no node. Its successors are the initial states.
 */
public final class PathStack {
    private static final int BYTES_PER_FRAME = 512;
    private static final int BYTES_PER_SUCCESSOR = 64;
    private static final int SUCCESSORS_IN_FRAME = 8;

    /** A node of the path. */
    public static final class Frame {
        public final Successors successors = new Successors();

        /** The index of the successor that the path goes on to, or went on to last; -1 before the first. */
        public int current;

        /** For recursive best-first search: each successor's f, and the limit on them. */
        public double[] f = new double[SUCCESSORS_IN_FRAME];

        public double limit;

        private long state;
        private double g;

        public long state() {
            return state;
        }

        /** The cost of the path up to a successor. */
        public double g(int successor) {
            return g + successors.stepCost(successor);
        }
    }

    private final SearchProblem problem;
    private final SearchContext context;
    private final List<Frame> frames = new ArrayList<>();
    private final LongHashSet statesOnPath = new LongHashSet();
    private final Successors all = new Successors();
    private int size;

    /** The successors that are held and not on the path. */
    private int frontierSize;

    public PathStack(SearchProblem problem, SearchContext context) {
        this.problem = problem;
        this.context = context;
    }

    /** Begins a search, or another round of it, and returns the bottom frame. */
    public Frame begin() {
        Frame bottom = newFrame();
        all.clear();
        Arrays.stream(problem.initialStates()).forEach(state -> all.add(state, 0, 0));
        keepSuccessorsOffPath(bottom);
        return bottom;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public Frame top() {
        return frames.get(size - 1);
    }

    /** Extends the path to the top frame's current successor. */
    public Frame push() {
        Frame parent = top();
        Frame node = newFrame();
        node.state = parent.successors.state(parent.current);
        node.g = parent.g(parent.current);
        statesOnPath.add(node.state);
        frontierSize--;
        return node;
    }

    public void pop() {
        Frame node = frames.get(--size);
        frontierSize -= node.successors.count();
        // The search now looks through the siblings again, of which a graph may have very many.
        context.countWork(size == 0 ? 0 : top().successors.count() / SUCCESSORS_IN_FRAME);
        if (size > 0) {
            statesOnPath.remove(node.state);
            frontierSize++;
        }
    }

    /** Generates the successors of the top node, but for those whose states are on the path. */
    public void expand() {
        all.load(problem, top().state);
        keepSuccessorsOffPath(top());
    }

    public Expansion describeTop(double h, double f, double limit) {
        return new Expansion(
                top().state,
                size > 2 ? OptionalLong.of(frames.get(size - 2).state) : OptionalLong.empty(),
                top().g,
                h,
                f,
                limit,
                null);
    }

    /** The path as the result of a search. */
    public SearchResult found() {
        List<Frame> nodes = frames.subList(1, size);
        return new SearchResult(
                Status.FOUND,
                nodes.stream().mapToLong(Frame::state).toArray(),
                nodes.stream()
                        .limit(size - 2L)
                        .mapToInt(node -> node.successors.action(node.current))
                        .toArray(),
                top().g);
    }

    private Frame newFrame() {
        if (size == frames.size()) {
            context.reserve(1, BYTES_PER_FRAME);
            frames.add(new Frame());
        }
        Frame frame = frames.get(size++);
        frame.successors.clear();
        frame.current = -1;
        return frame;
    }

    private void keepSuccessorsOffPath(Frame frame) {
        if (all.count() > frame.f.length) {
            context.reserve(all.count() - frame.f.length, BYTES_PER_SUCCESSOR);
            frame.f = new double[all.count()];
        }
        for (int i = 0; i < all.count(); i++) {
            if (!statesOnPath.contains(all.state(i))) {
                frame.successors.add(all.state(i), all.action(i), all.stepCost(i));
                context.countGenerated(++frontierSize);
            }
        }
        context.countWork(all.count() / SUCCESSORS_IN_FRAME);
    }
}
