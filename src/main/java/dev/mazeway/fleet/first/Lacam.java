package dev.mazeway.fleet.first;

import static dev.mazeway.fleet.model.Instance.NONE;

import dev.mazeway.fleet.model.Incumbent;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Work;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search over configurations, which hold a node for each agent: Okumura, "LaCAM: Search-Based Algorithm for
 * Quick Multi-Agent Pathfinding" (2023). {@link Pibt} makes one successor at a time. Each return to a configuration
 * fixes the moves of more agents, so in the end every successor is made, and an empty stack proves that no plan exists.
 */
public final class Lacam {
    private static final int NODE_BYTES = 240;
    private static final int CONSTRAINT_BYTES = 32;

    private record Configuration(int[] nodes) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Configuration that && Arrays.equals(nodes, that.nodes);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(nodes);
        }
    }

    /** Fixes the next nodes of the first {@code depth} agents in order: the last goes to {@code node}. */
    private record Constraint(@Nullable Constraint parent, int node, int depth) {
        int[] nodes() {
            int[] nodes = new int[depth];
            for (Constraint link = this; link != null && link.depth > 0; link = link.parent) {
                nodes[link.depth - 1] = link.node;
            }
            return nodes;
        }
    }

    /** The order has the agents that are still to move in the next tick, highest priority first. */
    private record Node(
            int[] configuration,
            int[] order,
            Deque<Constraint> untried,
            @Nullable Node parent) {}

    private final Instance instance;
    private final Work work;
    private final Pibt pibt;
    private final int[] shortestFirst;
    private final Map<Configuration, Node> reached = new HashMap<>();
    private final Deque<Node> stack = new ArrayDeque<>();

    public Lacam(Instance instance, Work work) {
        this.instance = instance;
        this.work = work;
        pibt = new Pibt(instance, work);
        shortestFirst = instance.agentsByTripLength();
    }

    /** Searches until it has a plan, has proved that there is none, or has done so much work. */
    public void search(Incumbent best, long allowance) {
        long limit = work.spent() + allowance;
        visit(instance.starts(), null);
        while (!stack.isEmpty()) {
            Node node = stack.element();
            if (allArrived(node.configuration)) {
                best.offer(planTo(node));
                return;
            }
            if (work.spent() >= limit) {
                return;
            }
            Constraint constraint = node.untried.poll();
            if (constraint == null) {
                stack.pop();
                continue;
            }
            extend(node, constraint);
            int[] next = pibt.step(node.configuration, node.order, constraint.nodes());
            if (next != null) {
                visit(next, node);
            }
        }
        best.markUnsolvable();
    }

    private void visit(int[] configuration, @Nullable Node parent) {
        Configuration key = new Configuration(configuration);
        Node node = reached.get(key);
        if (node == null) {
            work.context().reserve(1, NODE_BYTES + 2L * Integer.BYTES * configuration.length);
            node = new Node(configuration, order(configuration, parent), new ArrayDeque<>(4), parent);
            node.untried.add(new Constraint(null, NONE, 0));
            reached.put(key, node);
        }
        stack.push(node);
    }

    /** Agents that have been away from their goals for longest come first, and among those the longest trips. */
    private int[] order(int[] configuration, @Nullable Node parent) {
        int[] order = new int[configuration.length];
        int count = 0;
        if (parent != null) {
            for (int agent : parent.order) {
                if (!hasArrived(agent, configuration)) {
                    order[count++] = agent;
                }
            }
        } else {
            for (int i = order.length - 1; i >= 0 && instance.tripLength(shortestFirst[i]) > 0; i--) {
                order[count++] = shortestFirst[i];
            }
        }
        for (int i = order.length - 1; i >= 0 && instance.stay(); i--) {
            if (hasArrived(shortestFirst[i], configuration)) {
                order[count++] = shortestFirst[i];
            }
        }
        return count == order.length ? order : Arrays.copyOf(order, count);
    }

    private void extend(Node node, Constraint constraint) {
        if (constraint.depth < node.order.length) {
            int here = node.configuration[node.order[constraint.depth]];
            int[] successors = instance.roadmap().successors(here);
            int[] choices = Arrays.copyOf(successors, successors.length + 1);
            choices[successors.length] = here;
            work.shuffle(choices);
            work.countSteps(4L * choices.length);
            work.context().reserve(choices.length, CONSTRAINT_BYTES);
            for (int choice : choices) {
                node.untried.add(new Constraint(constraint, choice, constraint.depth + 1));
            }
        }
    }

    private boolean hasArrived(int agent, int[] configuration) {
        return configuration[agent] == NONE || instance.isGoal(agent, configuration[agent]);
    }

    private boolean allArrived(int[] configuration) {
        for (int agent = 0; agent < configuration.length; agent++) {
            if (!hasArrived(agent, configuration)) {
                return false;
            }
        }
        return true;
    }

    private int[][] planTo(Node last) {
        List<int[]> ticks = new ArrayList<>();
        for (Node node = last; node != null; node = node.parent) {
            ticks.add(node.configuration);
        }
        Collections.reverse(ticks);
        if (!instance.following()) {
            return retime(ticks);
        }
        int[][] paths = new int[instance.agents()][];
        Arrays.setAll(paths, agent -> pathOf(agent, ticks));
        return paths;
    }

    private int[] pathOf(int agent, List<int[]> ticks) {
        int arrival = ticks.size() - 1;
        while (arrival > 0 && hasArrived(agent, ticks.get(arrival - 1))) {
            arrival--;
        }
        work.countSteps(ticks.size());
        int[] path = work.context().newInts(arrival + 1);
        Arrays.setAll(path, tick -> ticks.get(tick)[agent]);
        return path;
    }

    /** Makes each tick's moves one at a time, beginning at the head of each line of agents. */
    private int[][] retime(List<int[]> ticks) {
        Retiming moves = new Retiming(instance, work);
        int[] entering = work.context().newIntsOf(instance.roadmap().size(), NONE);
        int[] leftInTick = work.context().newInts(instance.roadmap().size());
        for (int tick = 1; tick < ticks.size(); tick++) {
            int[] from = ticks.get(tick - 1);
            int[] to = ticks.get(tick);
            work.countSteps(to.length);
            for (int agent = 0; agent < to.length; agent++) {
                if (to[agent] != NONE && to[agent] != from[agent]) {
                    entering[to[agent]] = agent;
                    leftInTick[from[agent]] = tick;
                }
            }
            for (int head : to) {
                int node = head != NONE && leftInTick[head] != tick ? head : NONE;
                while (node != NONE && entering[node] != NONE) {
                    int agent = entering[node];
                    entering[node] = NONE;
                    moves.move(agent, node);
                    node = from[agent];
                }
            }
        }
        return moves.plan();
    }
}
