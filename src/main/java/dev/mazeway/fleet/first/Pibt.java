package dev.mazeway.fleet.first;

import static dev.mazeway.fleet.model.Instance.NONE;

import com.carrotsearch.hppc.IntArrayList;
import dev.mazeway.fleet.model.Distances;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Work;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Plans one tick for all agents, by Okumura et al., "Priority Inheritance with Backtracking for Iterative Multi-agent
 * Path Finding" (2022). Each agent in turn claims its best node, and an agent standing there must choose next. That
 * chain can be as long as the fleet, so it is kept on an explicit stack.
 *
 * <p>Agents always follow each other here. Where the rules forbid that, rings are ruled out, so that {@link Retiming}
 * can spread the moves over more ticks.
 */
final class Pibt {
    static final int UNDECIDED = -2;

    private static final int MAX_HINDRANCE = 7;
    private static final int RANDOM_BITS = 12;
    private static final int INDEX_BITS = 24;

    /** One agent's place in the chain. */
    private static final class Choice {
        int agent;
        int partner;
        int[] nodes = new int[0];
        long[] keys = new long[0];
        int count;
        int tried;
    }

    private final Instance instance;
    private final Work work;
    private final SwapRule swapRule;
    private final int[] occupant;
    private final int[] claimant;
    private final Choice[] stack;

    /** The occupied nodes that lead to the node of the agent that is choosing. */
    private final IntArrayList behind = new IntArrayList();

    private int[] now = new int[0];
    private int[] next = new int[0];

    Pibt(Instance instance, Work work) {
        this.instance = instance;
        this.work = work;
        occupant = work.context().newIntsOf(instance.roadmap().size(), NONE);
        claimant = work.context().newIntsOf(instance.roadmap().size(), NONE);
        swapRule = new SwapRule(instance, instance.roadmap(), occupant, work);
        work.context().reserve(instance.agents(), 160);
        stack = new Choice[instance.agents()];
        Arrays.setAll(stack, depth -> new Choice());
    }

    /** The next configuration, or null if none was found. The first agents of the order go to the {@code fixed} nodes. */
    int @Nullable [] step(int[] configuration, int[] order, int[] fixed) {
        now = configuration;
        next = new int[now.length];
        for (int agent = 0; agent < now.length; agent++) {
            boolean gone = now[agent] == NONE || (!instance.stay() && instance.isGoal(agent, now[agent]));
            next[agent] = gone ? NONE : UNDECIDED;
            if (!gone) {
                occupant[now[agent]] = agent;
            }
        }
        boolean found = decideAll(order, fixed);
        for (int agent = 0; agent < now.length; agent++) {
            if (now[agent] != NONE) {
                occupant[now[agent]] = NONE;
            }
            if (next[agent] >= 0) {
                claimant[next[agent]] = NONE;
            }
        }
        work.countSteps(2L * now.length);
        return found ? next : null;
    }

    private boolean decideAll(int[] order, int[] fixed) {
        for (int i = 0; i < fixed.length; i++) {
            if (!mayClaim(order[i], fixed[i])) {
                return false;
            }
            claim(order[i], fixed[i]);
        }
        for (int agent : order) {
            if (next[agent] == UNDECIDED && !decide(agent)) {
                return false;
            }
        }
        return true;
    }

    /** Finds nodes for an agent and for all that it pushes. */
    private boolean decide(int first) {
        int depth = 0;
        listChoices(stack[0], first);
        while (depth >= 0) {
            Choice choice = stack[depth];
            if (!claimNextChoice(choice)) {
                // The agent stays, so the one that pushed it loses its claim and tries another node.
                claim(choice.agent, now[choice.agent]);
                if (--depth >= 0) {
                    next[stack[depth].agent] = UNDECIDED;
                }
                continue;
            }
            int pushed = occupant[next[choice.agent]];
            if (pushed != NONE && next[pushed] == UNDECIDED) {
                listChoices(stack[++depth], pushed);
            } else {
                for (; depth >= 0; depth--) {
                    drawPartner(stack[depth]);
                }
                return true;
            }
        }
        return false;
    }

    private boolean claimNextChoice(Choice choice) {
        while (choice.tried < choice.count) {
            int node = choice.nodes[choice.tried++];
            if (mayClaim(choice.agent, node)) {
                claim(choice.agent, node);
                return true;
            }
        }
        return false;
    }

    private void drawPartner(Choice choice) {
        int vacated = now[choice.agent];
        if (choice.partner != NONE
                && choice.tried == 1
                && next[choice.partner] == UNDECIDED
                && mayClaim(choice.partner, vacated)) {
            claim(choice.partner, vacated);
        }
    }

    private void claim(int agent, int node) {
        next[agent] = node;
        claimant[node] = agent;
    }

    private boolean mayClaim(int agent, int node) {
        return claimant[node] == NONE
                && instance.distance(agent, node) < Distances.UNREACHABLE
                && !closesForbiddenRing(agent, node);
    }

    /** A swap is a ring of two. Longer rings are allowed if agents may follow. */
    private boolean closesForbiddenRing(int agent, int node) {
        int ahead = occupant[node];
        while (ahead != NONE && next[ahead] >= 0 && next[ahead] != now[ahead]) {
            if (next[ahead] == now[agent]) {
                return true;
            }
            if (instance.following()) {
                return false;
            }
            work.countSteps(1);
            ahead = occupant[next[ahead]];
        }
        return false;
    }

    /** Sorts the agent's own node and its successors, best first. */
    private void listChoices(Choice choice, int agent) {
        int here = now[agent];
        work.countExpansion(here);
        int[] successors = instance.roadmap().successors(here);
        choice.agent = agent;
        choice.tried = 0;
        choice.count = successors.length + 1;
        if (choice.nodes.length < choice.count) {
            choice.nodes = new int[choice.count];
            choice.keys = new long[choice.count];
        }
        behind.elementsCount = 0;
        for (int node : instance.roadmap().predecessors(here)) {
            if (occupant[node] != NONE) {
                behind.add(node);
            }
        }
        for (int i = 0; i < choice.count; i++) {
            choice.keys[i] = (key(agent, i < successors.length ? successors[i] : here) << INDEX_BITS) | i;
        }
        Arrays.sort(choice.keys, 0, choice.count);
        for (int place = 0; place < choice.count; place++) {
            int i = (int) (choice.keys[place] & ((1 << INDEX_BITS) - 1));
            choice.nodes[place] = i < successors.length ? successors[i] : here;
        }
        choice.partner = swapRule.partner(here, choice.nodes[0], next);
        if (choice.partner != NONE) {
            for (int low = 0, high = choice.count - 1; low < high; low++, high--) {
                int node = choice.nodes[low];
                choice.nodes[low] = choice.nodes[high];
                choice.nodes[high] = node;
            }
        }
    }

    /** Orders nodes by distance, then by how many neighbours would want to go the same way, and then at random. */
    private long key(int agent, int node) {
        int here = now[agent];
        int hindrance = 0;
        // A node with thousands of links must not keep the deadline from being checked.
        work.context().countWork(1 + behind.size());
        for (int i = 0; i < behind.size(); i++) {
            int other = occupant[behind.get(i)];
            if (behind.get(i) != node && instance.distance(other, node) < instance.distance(other, here)) {
                hindrance++;
            }
        }
        long rank = instance.distance(agent, node) * (MAX_HINDRANCE + 1L) + Math.min(hindrance, MAX_HINDRANCE);
        return (rank << RANDOM_BITS) | work.random().nextInt(1 << RANDOM_BITS);
    }
}
