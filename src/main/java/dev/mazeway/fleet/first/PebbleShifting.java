package dev.mazeway.fleet.first;

import static dev.mazeway.fleet.model.Instance.NONE;

import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Work;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Always finds a plan for a squad, after the unlabelled pebble motion of Călinescu, Dumitrescu and Pach,
 * "Reconfigurations in Graphs and Grids" (2008). To fill an empty goal, each agent on a path to it moves up to the place
 * of the one ahead. The same goals are filled in the end, but by other agents than they were assigned to.
 */
public final class PebbleShifting {
    private final Instance instance;
    private final Work work;
    private final Retiming moves;
    private final int[] occupant;

    public PebbleShifting(Instance instance, Work work) {
        this.instance = instance;
        this.work = work;
        moves = new Retiming(instance, work);
        occupant = work.context().newIntsOf(instance.roadmap().size(), NONE);
        for (int agent = 0; agent < instance.agents(); agent++) {
            occupant[instance.starts()[agent]] = agent;
        }
    }

    /** Fills the goals, each of which its agent must be able to reach. */
    public int[][] plan() {
        int[] startsHere = work.context().newInts(occupant.length);
        System.arraycopy(occupant, 0, startsHere, 0, occupant.length);
        int[] sortedGoals = IntStream.range(0, instance.agents())
                .map(instance::goal)
                .sorted()
                .toArray();
        for (int agent : instance.agentsByTripLength()) {
            int start = instance.starts()[agent];
            if (Arrays.binarySearch(sortedGoals, start) < 0) {
                // A goal on which another agent starts is full already, so go on to that agent's goal.
                int last = agent;
                while (startsHere[instance.goal(last)] != NONE) {
                    last = startsHere[instance.goal(last)];
                }
                shiftAlong(instance.shortestPath(last, start, work));
            }
        }
        return moves.plan();
    }

    private void shiftAlong(int[] path) {
        int empty = path.length - 1;
        for (int i = empty - 1; i >= 0; i--) {
            int agent = occupant[path[i]];
            if (agent != NONE) {
                for (int step = i + 1; step <= empty; step++) {
                    moves.move(agent, path[step]);
                }
                occupant[path[i]] = NONE;
                occupant[path[empty]] = agent;
                empty = i;
            }
        }
    }
}
