package dev.mazeway.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.fleet.model.Incumbent;
import dev.mazeway.fleet.model.Work;
import dev.mazeway.fleet.proof.ConflictBasedSearch;
import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.fleet.rules.PlanChecker;
import dev.mazeway.fleet.rules.Route;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Holds small fleets to brute force, under every rule, on random graphs. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class FleetOracleTest {
    @Property(tries = 600)
    void tinyFleetsAreOptimalOrUnsolvable(@ForAll Random random) {
        int agents = 1 + random.nextInt(4);
        assertMatchesOracle(FleetExample.withOwnGoals(random, tinyNodeCount(random, agents), agents));
    }

    @Property(tries = 400)
    void tinySquadsAreOptimalOverAllAssignments(@ForAll Random random) {
        int agents = 1 + random.nextInt(4);
        int[][] edges = FleetExample.randomEdges(random, tinyNodeCount(random, agents));
        assertMatchesOracle(FleetExample.squad(random, edges, agents));
    }

    private static int tinyNodeCount(Random random, int agents) {
        return agents + random.nextInt(agents == 4 ? 3 : 7);
    }

    private static void assertMatchesOracle(FleetExample example) {
        OptionalInt least = example.leastSum();
        FleetResult first = example.plan(0);
        FleetResult last = example.plan(0.001);
        Statistics.collect(least.isPresent());
        Statistics.coverage(cases -> {
            cases.check(true).percentage(share -> share > 30);
            cases.check(false).percentage(share -> share > 5);
        });
        assertThat(last.unreachableAgents()).isEqualTo(example.unreachableAgents());
        if (least.isEmpty()) {
            assertThat(first.status()).isEqualTo(Status.UNREACHABLE);
            assertThat(last.status()).isEqualTo(Status.UNREACHABLE);
            return;
        }
        example.assertSolvedBy(first);
        example.assertSolvedBy(last);
        assertThat(first.lowerBound()).isLessThanOrEqualTo(least.getAsInt());
        assertThat(last.cost()).isEqualTo(least.getAsInt());
        assertThat(last.optimal()).isTrue();
    }

    /** The planner gives fleets this small to the joint search, so this runs the other proof directly. */
    @Property(tries = 500)
    void conflictBasedSearchNeverOverstatesItsBound(@ForAll Random random) {
        FleetExample example = random.nextBoolean()
                ? FleetExample.withOwnGoals(random, 5 + random.nextInt(6), 3)
                : FleetExample.withOwnGoals(random, FleetExample.openGrid(4, 2), 3);
        FleetResult first = example.plan(0);
        Assume.that(first.status() == Status.FOUND && !first.optimal());
        Incumbent best = new Incumbent();
        best.offer(FleetExample.pathsOf(first));
        try (SearchContext context = new SearchContext(Budget.unlimited())) {
            new ConflictBasedSearch(example.instance(context), best, new Work(context), 30_000).search();
        }
        assertThat(example.mistakes(best.paths())).isEmpty();
        assertThat((long) example.leastSum().orElseThrow()).isBetween(best.lowerBound(), best.cost());
        Statistics.collect(best.isProved());
        Statistics.coverage(cases -> cases.check(true).percentage(share -> share > 90));
    }

    @Property(tries = 2000)
    void theCheckerRefusesJustThePlansThatBreakARule(@ForAll Random random) {
        int[][] edges = FleetExample.openGrid(3, 2);
        FleetExample drawn = FleetExample.withOwnGoals(random, edges, 2);
        int[][] paths = Arrays.stream(drawn.starts())
                .mapToObj(start -> walk(random, edges, start))
                .toArray(int[][]::new);
        int[] ends =
                Arrays.stream(paths).mapToInt(path -> path[path.length - 1]).toArray();
        Assume.that(ends[0] != ends[1]);
        FleetExample example = new FleetExample(edges, drawn.starts(), new Targets.Own(ends), drawn.rules());
        assertThat(accepts(example, paths)).isEqualTo(example.mistakes(paths).isEmpty());
    }

    /** A few steps and waits, with a rare jump. It does not end with a wait. */
    private static int[] walk(Random random, int[][] edges, int start) {
        int[] path = new int[1 + random.nextInt(4)];
        path[0] = start;
        for (int tick = 1; tick < path.length; tick++) {
            int from = path[tick - 1];
            int step = random.nextInt(20) == 0
                    ? (from + 2) % edges.length
                    : edges[from][random.nextInt(edges[from].length)];
            path[tick] = tick < path.length - 1 && random.nextInt(4) == 0 ? from : step;
        }
        return path;
    }

    private static boolean accepts(FleetExample example, int[][] paths) {
        Fleet fleet = example.fleet();
        try {
            PlanChecker.check(
                    fleet,
                    Arrays.stream(paths)
                            .map(path -> routeAlong(path, example.edges()))
                            .toList());
            return true;
        } catch (IllegalStateException e) {
            return false;
        }
    }

    /** An edge's action is twice its place among all edges. A jump takes the first. */
    private static Route routeAlong(int[] path, int[][] edges) {
        List<List<Integer>> all = IntStream.range(0, edges.length)
                .boxed()
                .flatMap(from -> Arrays.stream(edges[from]).mapToObj(to -> List.of(from, to)))
                .toList();
        int[] actions = IntStream.range(1, path.length)
                .map(tick -> path[tick] == path[tick - 1]
                        ? Route.WAIT
                        : 2 * Math.max(0, all.indexOf(List.of(path[tick - 1], path[tick]))))
                .toArray();
        return new Route(path, actions, new int[0], true);
    }
}
