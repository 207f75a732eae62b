package dev.mazeway.fleet.model;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.sorting.IndirectSort;

/**
 * A fleet as the methods see it, in the node numbers of its roadmap. A path is an agent's node at each tick up to its
 * arrival, and a plan has a path for each agent.
 *
 * @param distances for each agent the steps to its goal, which is the node at distance 0. A squad's agents may have
 *     several such nodes, but only the joint search is given that.
 * @param stay whether agents remain on their goals, or are gone a tick after they arrive
 */
public record Instance(Roadmap roadmap, int[] starts, Distances[] distances, boolean stay, boolean following) {
    /** In place of an agent or a node. It is also where an agent is once it has gone. */
    public static final int NONE = -1;

    public int agents() {
        return starts.length;
    }

    public int distance(int agent, int node) {
        return distances[agent].at(node);
    }

    /** The goal of an agent that has only one. */
    public int goal(int agent) {
        return distances[agent].source();
    }

    public boolean isGoal(int agent, int node) {
        return distance(agent, node) == 0;
    }

    /** The agent's cost if it were alone. */
    public int tripLength(int agent) {
        return distance(agent, starts[agent]);
    }

    /** The ticks for which a node must be empty between two visitors. */
    public int clearance() {
        return following ? 0 : 1;
    }

    /** Where the agent with this path is at any tick, or {@link #NONE}. */
    public int position(int[] path, int tick) {
        if (tick < path.length) {
            return path[tick];
        }
        return stay ? path[path.length - 1] : NONE;
    }

    public Instance withDistances(Distances[] others) {
        return new Instance(roadmap, starts, others, stay, following);
    }

    public int[] agentsByTripLength() {
        return IndirectSort.mergesort(0, agents(), (one, other) -> Integer.compare(tripLength(one), tripLength(other)));
    }

    /** The sum of the trips' lengths, plus the waits of agents that can only arrive at a shared goal one by one. */
    public long lowerBound() {
        IntIntHashMap nextArrival = new IntIntHashMap();
        long sum = 0;
        for (int agent : agentsByTripLength()) {
            int arrival = Math.max(tripLength(agent), nextArrival.get(goal(agent)));
            nextArrival.put(goal(agent), arrival + 1 + clearance());
            sum += arrival;
        }
        return sum;
    }

    /** One of the agent's shortest paths from a node, at random, with no regard for other agents. */
    public int[] shortestPath(int agent, int from, Work work) {
        int[] path = new int[distance(agent, from) + 1];
        path[0] = from;
        for (int tick = 1; tick < path.length; tick++) {
            int choices = 0;
            for (int next : roadmap.successors(path[tick - 1])) {
                if (distance(agent, next) == path.length - 1 - tick
                        && work.random().nextInt(++choices) == 0) {
                    path[tick] = next;
                }
            }
        }
        work.countSteps(4L * path.length);
        return path;
    }
}
