package dev.mazeway.tour.order;

import dev.mazeway.search.SearchContext;
import dev.mazeway.tour.matrix.DistanceMatrix;
import dev.mazeway.tour.matrix.Stops;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A cost that no tour beats, which knows that legs lead one way and that a tour leaves a goal from the stop at which it arrived.
 * A tour is a walk of as many visits as there are goals, in which no goal recurs. This drops that last rule, except that a visit
 * may not return at once to the goal before, and subtracts a Lagrange multiplier for each visit, which evens out how often goals recur. It is
 * the n-path relaxation of Houck, Picard, Queyranne and Vemuganti (1980), solved by dynamic programming.
 */
public final class WalkBound {
    /** Legs that all rounds together may look at. */
    private static final long WORK = 120_000_000;

    private static final int LEGS_PER_STEP = 32;
    private static final int MIN_ROUNDS = 20;
    private static final int MAX_ROUNDS = 150;
    private static final double LAST_STEP_SHARE = 0.02;

    /** How much of the last direction a subgradient step keeps. Without it the multipliers zigzag. */
    private static final double MOMENTUM = 0.7;

    private static final double NEVER = Double.POSITIVE_INFINITY;

    /** A visit is a goal at one of its stops. */
    private final int[] goalOf;

    private final int goals;
    private final double[] fromStart;
    private final double[] toEnd;

    /** By the visit that a leg leads to, and then the one that it comes from. */
    private final double[][] legs;

    /** By the number of visits before and the visit: the cheapest walk, and the cheapest that comes from another goal than that. */
    private final Walks[] cheapest;

    private final Walks[] second;

    private record Walks(double[] costs, int[] before) {
        Walks(int visits, SearchContext context) {
            this(context.newDoubles(visits), context.newInts(visits));
        }
    }

    private WalkBound(DistanceMatrix matrix, SearchContext context) {
        int[][] ofGoal = matrix.stops().ofGoal();
        int[] stopOf = Arrays.stream(ofGoal).flatMapToInt(Arrays::stream).toArray();
        this.goals = ofGoal.length;
        this.goalOf = IntStream.range(0, goals)
                .flatMap(goal -> Arrays.stream(ofGoal[goal]).map(stop -> goal))
                .toArray();
        this.fromStart = Arrays.stream(stopOf)
                .mapToDouble(stop -> matrix.atLeast(Stops.START, stop))
                .toArray();
        this.toEnd = Arrays.stream(stopOf).mapToDouble(matrix::toEndAtLeast).toArray();
        this.legs = context.newDoubles(stopOf.length, stopOf.length);
        for (int to = 0; to < stopOf.length; to++) {
            for (int from = 0; from < stopOf.length; from++) {
                legs[to][from] = goalOf[from] == goalOf[to] ? NEVER : matrix.atLeast(stopOf[from], stopOf[to]);
            }
        }
        this.cheapest = new Walks[goals];
        this.second = new Walks[goals];
        Arrays.setAll(cheapest, length -> new Walks(stopOf.length, context));
        Arrays.setAll(second, length -> new Walks(stopOf.length, context));
    }

    /** Raises the bound by subgradient steps, which aim at the cost of a known tour. It is 0 if that would take too long. */
    public static double below(double tourCost, DistanceMatrix matrix, SearchContext context) {
        long visits = Arrays.stream(matrix.stops().ofGoal())
                .mapToLong(stops -> stops.length)
                .sum();
        long legsPerRound = matrix.stops().goalCount() * visits * visits;
        int rounds = (int) Math.min(MAX_ROUNDS, WORK / legsPerRound);
        long stepsPerRound = legsPerRound / LEGS_PER_STEP;
        return rounds < MIN_ROUNDS
                ? 0
                : new WalkBound(matrix, context).ascend(tourCost, rounds, stepsPerRound, context);
    }

    private double ascend(double tourCost, int rounds, long stepsPerRound, SearchContext context) {
        double[] multipliers = new double[goals];
        double[] direction = new double[goals];
        int[] uses = new int[goals];
        double best = 0;
        for (int round = 0; round < rounds && best < tourCost; round++) {
            context.countWork(stepsPerRound);
            double bound =
                    cheapestWalk(multipliers, uses) + Arrays.stream(multipliers).sum();
            best = Math.max(best, bound);
            if (Arrays.stream(uses).allMatch(count -> count == 1)) {
                break;
            }
            Arrays.setAll(direction, goal -> MOMENTUM * direction[goal] + (1 - MOMENTUM) * (1 - uses[goal]));
            double squaredNorm =
                    Arrays.stream(direction).map(part -> part * part).sum();
            if (squaredNorm == 0) {
                break;
            }
            double step = (1 - MOMENTUM)
                    * Math.pow(LAST_STEP_SHARE, (double) round / rounds)
                    * (tourCost - best)
                    / squaredNorm;
            Arrays.setAll(multipliers, goal -> multipliers[goal] + step * direction[goal]);
        }
        return best;
    }

    /** The least cost of a walk less its multipliers. It fills in how often that walk visits each goal. */
    private double cheapestWalk(double[] multipliers, int[] uses) {
        Arrays.setAll(cheapest[0].costs(), visit -> fromStart[visit] - multipliers[goalOf[visit]]);
        Arrays.fill(second[0].costs(), NEVER);
        Arrays.fill(cheapest[0].before(), -1);
        for (int length = 1; length < goals; length++) {
            extend(length, multipliers);
        }
        double[] costs = cheapest[goals - 1].costs();
        int last = IntStream.range(0, toEnd.length)
                .reduce((one, other) -> costs[other] + toEnd[other] < costs[one] + toEnd[one] ? other : one)
                .orElseThrow();
        Arrays.fill(uses, 0);
        for (int length = goals - 1, visit = last, nextGoal = -1; length >= 0; length--) {
            uses[goalOf[visit]]++;
            int before = cheapest[length].before()[visit];
            before = before >= 0 && goalOf[before] == nextGoal ? second[length].before()[visit] : before;
            nextGoal = goalOf[visit];
            visit = before;
        }
        return costs[last] + toEnd[last];
    }

    private void extend(int length, double[] multipliers) {
        double[] costs = cheapest[length - 1].costs();
        double[] otherCosts = second[length - 1].costs();
        int[] goalBefore = Arrays.stream(cheapest[length - 1].before())
                .map(visit -> visit < 0 ? -1 : goalOf[visit])
                .toArray();
        for (int to = 0; to < goalOf.length; to++) {
            double least = NEVER;
            double next = NEVER;
            int leastFrom = -1;
            int nextFrom = -1;
            for (int from = 0; from < goalOf.length; from++) {
                double cost = (goalBefore[from] == goalOf[to] ? otherCosts[from] : costs[from]) + legs[to][from];
                if (cost >= next) {
                    continue;
                }
                boolean isOtherGoal = leastFrom < 0 || goalOf[from] != goalOf[leastFrom];
                if (isOtherGoal) {
                    next = Math.max(cost, least);
                    nextFrom = cost < least ? leastFrom : from;
                }
                if (cost < least) {
                    least = cost;
                    leastFrom = from;
                }
            }
            cheapest[length].costs()[to] = least - multipliers[goalOf[to]];
            cheapest[length].before()[to] = leastFrom;
            second[length].costs()[to] = next - multipliers[goalOf[to]];
            second[length].before()[to] = nextFrom;
        }
    }
}
