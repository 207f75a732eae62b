package dev.mazeway.fleet.improve;

import dev.mazeway.fleet.model.Incumbent;
import dev.mazeway.fleet.model.Instance;
import dev.mazeway.fleet.model.Reservations;
import dev.mazeway.fleet.model.Work;
import java.util.ArrayList;
import java.util.List;

/**
 * Plans small groups of agents again while the others keep their paths, and keeps the result unless it costs more: Li
 * et al., "Anytime Multi-Agent Path Finding via Large Neighborhood Search" (2021). Kinds and sizes of group share the
 * work in proportion to what they have lately gained for it.
 */
public final class LargeNeighbourhoodSearch {
    private static final int[] GROUP_SIZES = {2, 4, 8, 16};

    /** How much of an operator's record is left after each use. */
    private static final double DECAY = 0.99;

    /** A way to choose a group, with its recent record. */
    private static final class Operator {
        final Neighbourhoods.Kind kind;
        final int size;
        double gain;
        double work = 1;
        double uses = 1;

        Operator(Neighbourhoods.Kind kind, int size) {
            this.kind = kind;
            this.size = size;
        }

        /** Adding to the gain keeps an unlucky operator in use. */
        double weight() {
            double gainForWork = (gain + 1) / work;
            return gainForWork * gainForWork / (work / uses);
        }

        void record(long gained, long spent) {
            gain = DECAY * gain + (double) gained;
            work = DECAY * work + (double) spent;
            uses = DECAY * uses + 1;
        }
    }

    private final Instance instance;
    private final Incumbent best;
    private final Work work;
    private final int[][] paths;
    private final Reservations reservations;
    private final SafeIntervalSearch search;
    private final Neighbourhoods neighbourhoods;
    private final List<Operator> operators = new ArrayList<>();

    /** Begins from the incumbent's plan. */
    public LargeNeighbourhoodSearch(Instance instance, Incumbent best, Work work) {
        this.instance = instance;
        this.best = best;
        this.work = work;
        paths = best.paths().clone();
        reservations = new Reservations(instance.clearance(), work);
        reservations.cover(instance.roadmap().size());
        for (int agent = 0; agent < paths.length; agent++) {
            reservations.add(agent, paths[agent], instance.stay());
        }
        search = new SafeIntervalSearch(instance, reservations, work);
        neighbourhoods = new Neighbourhoods(instance, reservations, paths, work);
        for (Neighbourhoods.Kind kind : Neighbourhoods.Kind.values()) {
            for (int size : GROUP_SIZES) {
                operators.add(new Operator(kind, size));
            }
        }
    }

    /** Goes on for so much more work, or until the plan is proved optimal. */
    public void improve(long allowance) {
        long limit = work.spent() + allowance;
        while (work.spent() < limit && !best.isProved()) {
            long before = work.spent();
            Operator operator = chooseOperator();
            long gain = replan(neighbourhoods.choose(operator.kind, operator.size));
            if (gain > 0) {
                best.offer(paths);
            }
            operator.record(gain, work.spent() - before);
        }
    }

    private Operator chooseOperator() {
        Operator chosen = operators.get(0);
        double total = 0;
        for (Operator operator : operators) {
            double weight = operator.weight();
            total += weight;
            if (work.random().nextDouble() * total < weight) {
                chosen = operator;
            }
        }
        return chosen;
    }

    /** Returns the fall in the sum of costs. */
    private long replan(int[] group) {
        // The group's delay so far is all that the new paths may spend, which ends a hopeless search early.
        long slack = 0;
        for (int agent : group) {
            reservations.remove(paths[agent]);
            slack += paths[agent].length - 1 - instance.tripLength(agent);
        }
        int[][] replanned = new int[group.length][];
        for (int i = 0; i < group.length; i++) {
            int agent = group[i];
            int[] path = search.find(agent, instance.tripLength(agent) + slack);
            if (path == null) {
                restore(group, replanned, i);
                return 0;
            }
            slack -= path.length - 1 - instance.tripLength(agent);
            replanned[i] = path;
            reservations.add(agent, path, instance.stay());
        }
        for (int i = 0; i < group.length; i++) {
            paths[group[i]] = replanned[i];
        }
        return slack;
    }

    private void restore(int[] group, int[][] replanned, int count) {
        for (int i = 0; i < count; i++) {
            reservations.remove(replanned[i]);
        }
        for (int agent : group) {
            reservations.add(agent, paths[agent], instance.stay());
        }
    }
}
