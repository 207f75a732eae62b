package dev.mazeway.fleet.proof;

import static dev.mazeway.fleet.model.Instance.NONE;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.mazeway.fleet.model.Distances;
import dev.mazeway.fleet.model.Incumbent;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Work;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * A* over the positions of all agents at once, the baseline of Standley, "Finding Optimal Solutions to Cooperative
 * Pathfinding Problems" (2010). It suits tiny, crowded puzzles, and can prove that one has no plan.
 *
 * <p>An agent on a goal may finish there, after which it never moves and pays no more. Any node at distance 0 is a goal,
 * so with distances to the nearest of a squad's goals the search covers all assignments.
 */
public final class JointAStar {
    /** Up to this many placements of the agents, the search always runs to its end. */
    public static final double TINY = 5_000;

    /** Beyond this many, it is not worth beginning. This also bounds the recursion and the packed states. */
    private static final double SMALL = 5e7;

    private static final int NODE_BYTES = 160;

    /** Bit {@code i} of {@code finished} is set if agent {@code i} has arrived for good. */
    private record Node(
            int[] positions,
            int finished,
            long g,
            long f,
            @Nullable Node parent) {}

    private final Instance instance;
    private final Incumbent best;
    private final Work work;
    private final LongObjectHashMap<Node> reached = new LongObjectHashMap<>();
    private final PriorityQueue<Node> open =
            new PriorityQueue<>(Comparator.comparingLong(Node::f).thenComparingLong(node -> -node.g));
    private final int[] next;

    public JointAStar(Instance instance, Incumbent best, Work work) {
        this.instance = instance;
        this.best = best;
        this.work = work;
        next = instance.starts().clone();
    }

    /** Whether the joint search is sure to end soon, so that it needs no limit. */
    public static boolean isTiny(Instance instance) {
        return placements(instance) <= TINY;
    }

    /** Whether the joint search is worth a limited try. */
    public static boolean isSmall(Instance instance) {
        return placements(instance) <= SMALL;
    }

    private static double placements(Instance instance) {
        return StrictMath.pow(instance.roadmap().size(), instance.agents());
    }

    /** Searches until the incumbent is proved, or it has done so much work. */
    public void search(long allowance) {
        long began = work.spent();
        chooseFinishers(null, 0, 0);
        while (!open.isEmpty()) {
            Node node = open.remove();
            if (reached.get(key(node.positions, node.finished)).g < node.g) {
                continue;
            }
            best.raiseLowerBound(node.f);
            if (Integer.bitCount(node.finished) == next.length) {
                best.offer(planTo(node));
            }
            if (best.isProved() || work.spent() - began >= allowance) {
                return;
            }
            work.countExpansion(node.positions[0]);
            chooseMoves(node, 0);
        }
        // Every plan that is cheaper than the incumbent has been ruled out.
        if (best.hasPlan()) {
            best.raiseLowerBound(best.cost());
        } else {
            best.markUnsolvable();
        }
    }

    private void chooseMoves(Node node, int agent) {
        if (agent == next.length) {
            chooseFinishers(node, 0, node.finished);
        } else if (isSet(node.finished, agent)) {
            tryMove(node, agent, instance.stay() ? node.positions[agent] : NONE);
        } else {
            tryMove(node, agent, node.positions[agent]);
            for (int to : instance.roadmap().successors(node.positions[agent])) {
                if (instance.distance(agent, to) < Distances.UNREACHABLE) {
                    tryMove(node, agent, to);
                }
            }
        }
    }

    private void tryMove(Node node, int agent, int to) {
        work.countSteps(next.length);
        int[] now = node.positions;
        for (int other = 0; other < next.length && to != NONE; other++) {
            boolean decided = other < agent;
            boolean enters = other != agent && now[other] == to;
            if ((decided && next[other] == to)
                    || (enters && (!instance.following() || (decided && next[other] == now[agent])))) {
                return;
            }
        }
        next[agent] = to;
        chooseMoves(node, agent + 1);
    }

    private void chooseFinishers(@Nullable Node parent, int agent, int finished) {
        if (agent == next.length) {
            add(parent, finished);
            return;
        }
        boolean mayFinish = !isSet(finished, agent) && instance.isGoal(agent, next[agent]);
        if (mayFinish) {
            chooseFinishers(parent, agent + 1, finished | (1 << agent));
        }
        if (!mayFinish || instance.stay()) {
            chooseFinishers(parent, agent + 1, finished);
        }
    }

    private void add(@Nullable Node parent, int finished) {
        work.countSteps(8);
        long g = parent == null ? 0 : parent.g + next.length - Integer.bitCount(parent.finished);
        long f = g;
        for (int agent = 0; agent < next.length; agent++) {
            f += isSet(finished, agent) ? 0 : instance.distance(agent, next[agent]);
        }
        long key = key(next, finished);
        Node known = reached.get(key);
        if (f < best.cost() && (known == null || g < known.g)) {
            work.countSteps(32);
            work.context().reserve(1, NODE_BYTES);
            Node node = new Node(next.clone(), finished, g, f, parent);
            reached.put(key, node);
            open.add(node);
        }
    }

    private long key(int[] positions, int finished) {
        long key = finished;
        for (int position : positions) {
            key = key * (instance.roadmap().size() + 1) + position + 1;
        }
        return key;
    }

    private static boolean isSet(int bits, int agent) {
        return (bits & (1 << agent)) != 0;
    }

    private int[][] planTo(Node last) {
        int ticks = 0;
        for (Node node = last; node != null; node = node.parent) {
            ticks++;
        }
        int[][] paths = new int[next.length][ticks];
        for (Node node = last; node != null; node = node.parent) {
            ticks--;
            for (int agent = 0; agent < paths.length; agent++) {
                paths[agent][ticks] = node.positions[agent];
                if (isSet(node.finished, agent) && (node.parent == null || !isSet(node.parent.finished, agent))) {
                    paths[agent] = Arrays.copyOf(paths[agent], ticks + 1);
                }
            }
        }
        return paths;
    }
}
