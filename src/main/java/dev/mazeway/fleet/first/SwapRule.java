package dev.mazeway.fleet.first;

import static dev.mazeway.fleet.model.Instance.NONE;

import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Roadmap;
import dev.mazeway.fleet.model.Work;

/**
 * Finds two agents that must change order in a corridor, where pushing would go back and forth for ever. One then backs
 * out to a junction and draws the other after it. From Okumura, "Improving LaCAM for Scalable Eventually Optimal
 * Multi-Agent Pathfinding" (2023). It applies only along two-way edges.
 *
 * @param occupant the agent on each node, which is read as its owner changes it
 */
record SwapRule(Instance instance, Roadmap roadmap, int[] occupant, Work work) {
    private static final int DEAD_END = -1;
    private static final int JUNCTION = -2;

    /** Without a limit, each agent in a long queue would look along the whole of it in every tick. */
    private static final int MAX_LOOKAHEAD = 128;

    /** The agent to draw along while the one at {@code here} backs away from {@code wanted}, or {@code NONE}. */
    int partner(int here, int wanted, int[] next) {
        if (wanted == here || !roadmap.hasEdge(wanted, here)) {
            return NONE;
        }
        int agent = occupant[here];
        int ahead = occupant[wanted];
        if (ahead != NONE && next[ahead] == Pibt.UNDECIDED && mustPass(agent, ahead, here, wanted)) {
            return canBackOut(wanted, here) ? ahead : NONE;
        }
        for (int node : roadmap.predecessors(here)) {
            int behind = occupant[node];
            if (behind != NONE && node != wanted && mustPass(behind, agent, here, wanted)) {
                return canBackOut(wanted, here) ? behind : NONE;
            }
        }
        return NONE;
    }

    /** Whether pushing the other agent down the corridor never lets it step aside, and leaves it wanting to come back. */
    private boolean mustPass(int pusher, int pushed, int pusherNode, int pushedNode) {
        int back = pusherNode;
        int front = pushedNode;
        for (int steps = 0; steps < MAX_LOOKAHEAD && isCloser(pusher, front, back); steps++) {
            int onward = onward(back, front);
            if (onward == JUNCTION) {
                return false;
            }
            if (onward == DEAD_END) {
                break;
            }
            back = front;
            front = onward;
        }
        return isCloser(pushed, back, front) && (instance.isGoal(pusher, back) || isCloser(pusher, front, back));
    }

    private boolean isCloser(int agent, int node, int other) {
        return instance.distance(agent, node) < instance.distance(agent, other);
    }

    private boolean canBackOut(int awayFrom, int here) {
        int back = awayFrom;
        int front = here;
        // Among one-way edges a corridor can run into a loop that does not contain its beginning.
        for (int steps = 0; front != awayFrom && steps < roadmap.size(); steps++) {
            int onward = onward(back, front);
            if (onward < 0) {
                return onward == JUNCTION;
            }
            back = front;
            front = onward;
        }
        return false;
    }

    /** The only way on from {@code front} for an agent that came from {@code back}, or why there is not just one. */
    private int onward(int back, int front) {
        work.countSteps(2);
        int onward = DEAD_END;
        for (int node : roadmap.successors(front)) {
            if (node != back && !isFilledDeadEnd(node)) {
                if (onward != DEAD_END) {
                    return JUNCTION;
                }
                onward = node;
            }
        }
        return onward != DEAD_END && roadmap.hasEdge(onward, front) && roadmap.hasEdge(front, back) ? onward : DEAD_END;
    }

    private boolean isFilledDeadEnd(int node) {
        return roadmap.successors(node).length == 1 && occupant[node] != NONE && instance.isGoal(occupant[node], node);
    }
}
