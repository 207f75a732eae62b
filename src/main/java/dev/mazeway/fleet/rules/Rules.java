package dev.mazeway.fleet.rules;

import java.util.List;

/**
 * How agents keep clear of each other, and what turning takes. Under all rules, no two hold a node at one tick, or swap nodes.
 *
 * @param following whether an agent may enter a node in the tick in which another leaves it, or is gone from it
 * @param turnTicks the ticks for each right angle
 * @param closures the times at which nodes are closed. Those of one node do not overlap.
 */
public record Rules(AtGoal atGoal, boolean following, int turnTicks, List<Hold> closures) {
    public Rules(AtGoal atGoal, boolean following) {
        this(atGoal, following, 0, List.of());
    }

    /** The ticks for which a node must be empty between two visitors. */
    public int clearance() {
        return following ? 0 : 1;
    }

    /** The ticks of turning before a step in some direction. */
    public int ticksToTurn(int heading, int direction) {
        return turnTicks * Headings.rightAngles(heading, direction);
    }

    /** Whether an agent remains on its last node. One that has not reached its goal always does. */
    public boolean stays(boolean hasReached) {
        return atGoal == AtGoal.STAY || !hasReached;
    }
}
