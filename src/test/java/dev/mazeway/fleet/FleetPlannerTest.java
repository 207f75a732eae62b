package dev.mazeway.fleet;

import static dev.mazeway.fleet.FleetExample.USUAL;
import static dev.mazeway.fleet.FleetExample.grid;
import static dev.mazeway.fleet.FleetExample.openGrid;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.WorkClock;
import dev.mazeway.fleet.rules.AtGoal;
import dev.mazeway.fleet.rules.Fleet;
import dev.mazeway.fleet.rules.Rules;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.Status;
import dev.mazeway.search.budget.Budget;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Fleets that are too large for brute force, and the planner's limits. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class FleetPlannerTest {
    private static final int[][] ONE_WAY_AISLES = grid(
            "..>>>>>>..>>>>>>..",
            "..######..######..",
            "..<<<<<<..<<<<<<..",
            "..######..######..",
            "..>>>>>>..>>>>>>..",
            "..######..######..",
            "..<<<<<<..<<<<<<..");

    @Property(tries = 20)
    void crowdsGetAValidPlanThatEffortImprovesAndThatRepeats(@ForAll Random random) {
        int[][] edges = openGrid(12, 8);
        FleetExample example = FleetExample.withOwnGoals(random, edges, 30);
        FleetResult first = example.plan(0);
        FleetResult better = example.plan(0.005);
        example.assertSolvedBy(first);
        example.assertSolvedBy(better);
        assertThat(better.cost()).isLessThan(first.cost());
        assertThat(FleetExample.pathsOf(example.plan(0.005))).isDeepEqualTo(FleetExample.pathsOf(better));
    }

    @Property(tries = 100)
    void squadsOnAnyGraphGetAPlanOrAreUnsolvable(@ForAll Random random) {
        FleetExample example = FleetExample.squad(random, FleetExample.randomEdges(random, 30), 2 + random.nextInt(20));
        FleetResult result = example.plan(0.001);
        Statistics.collect(result.status());
        Statistics.coverage(cases -> cases.check(Status.FOUND).percentage(share -> share > 50));
        if (result.status() != Status.UNREACHABLE) {
            example.assertSolvedBy(result);
        }
    }

    @Property(tries = 10)
    void robotsInOneWayAislesGetAPlan(@ForAll Random random) {
        int[] open = IntStream.range(0, ONE_WAY_AISLES.length)
                .filter(node -> ONE_WAY_AISLES[node].length > 0)
                .toArray();
        int[] starts = Arrays.stream(FleetExample.sample(random, open.length, 15))
                .map(i -> open[i])
                .toArray();
        int[] goals = Arrays.stream(FleetExample.sample(random, open.length, 15))
                .map(i -> open[i])
                .toArray();
        Rules rules = new Rules(AtGoal.STAY, random.nextBoolean());
        FleetExample example = new FleetExample(ONE_WAY_AISLES, starts, new Targets.Own(goals), rules);
        example.assertSolvedBy(example.plan(0.002));
    }

    @Example
    void tenThousandAgentsPushEachOtherAlongOneCorridor() {
        int agents = 10_000;
        int[] starts = IntStream.range(0, agents).toArray();
        // All go to one station, so that they share one table. The last in line has priority and pushes all the others.
        int[] goals = new int[agents];
        Arrays.fill(goals, agents);
        FleetExample example = new FleetExample(
                openGrid(agents + 1, 1), starts, new Targets.Own(goals), new Rules(AtGoal.LEAVE, true));
        FleetResult result = example.plan(
                0, new Budget(3L * agents, Budget.unlimited().deadline().getAsLong(), Long.MAX_VALUE));
        assertThat(result.status()).isEqualTo(Status.OVER_BUDGET);
        assertThat(result.budget()).isEqualTo(Budget.Kind.EXPANSIONS);
        assertThat(result.lowerBound()).isEqualTo(agents * (agents + 1L) / 2);
    }

    @Example
    void aTripMayBeLongerThanTwoBytesCount() {
        int[] goals = {69_999};
        FleetResult result =
                new FleetExample(openGrid(70_000, 1), new int[] {0}, new Targets.Own(goals), USUAL).plan(1);
        assertThat(result.cost()).isEqualTo(69_999);
        assertThat(result.optimal()).isTrue();
    }

    @Example
    void theLowerBoundSpacesArrivalsAtAStation() {
        Targets station = new Targets.Own(new int[] {4, 4, 4, 4});
        int[] around = {1, 3, 5, 7};
        FleetExample example = new FleetExample(openGrid(3, 3), around, station, new Rules(AtGoal.LEAVE, false));
        assertThat(example.plan(0).lowerBound()).isEqualTo(1 + 3 + 5 + 7);
    }

    @Example
    void aSquadInACorridorKeepsItsOrder() {
        int[] starts = IntStream.range(0, 8).toArray();
        FleetResult result = new FleetExample(openGrid(30, 1), starts, new Targets.GatherAt(29), USUAL).plan(0);
        assertThat(result.cost()).isEqualTo(8 * 22);
        assertThat(result.optimal()).isTrue();
    }

    @Example
    void aDeadlineGivesTheBestPlanSoFar() {
        FleetExample example = crowd();
        FleetResult late = example.plan(100, new Budget(Long.MAX_VALUE, 100_000, Long.MAX_VALUE, new WorkClock()));
        example.assertSolvedBy(late);
        assertThat(late.budget()).isEqualTo(Budget.Kind.TIME);
        assertThat(late.cost()).isLessThan(example.plan(0).cost());
        FleetResult early = example.plan(100, new Budget(Long.MAX_VALUE, 1, Long.MAX_VALUE, new WorkClock()));
        assertThat(early.status()).isEqualTo(Status.OVER_BUDGET);
        assertThat(early.budget()).isEqualTo(Budget.Kind.TIME);
    }

    @Example
    void theTablesAreChargedAndReleased() {
        Fleet fleet = crowd().fleet();
        long bytes = 2 * 144 * 60;
        try (SearchContext context = new SearchContext(
                new Budget(Long.MAX_VALUE, Budget.unlimited().deadline().getAsLong(), bytes))) {
            FleetResult result = FleetPlanner.plan(fleet, new FleetPlanner.Aim(1, false), context);
            assertThat(result.status()).isEqualTo(Status.OVER_BUDGET);
            assertThat(result.budget()).isEqualTo(Budget.Kind.MEMORY);
            assertThat(context.memory().bytesHeld()).isZero();
        }
    }

    @Example
    void tooLittleMemoryForAProofStillGivesAnImprovedPlan() {
        FleetExample example = FleetExample.withOwnGoals(new Random(3), openGrid(7, 7), 22);
        FleetResult result = example.plan(
                0.02, new Budget(Long.MAX_VALUE, Budget.unlimited().deadline().getAsLong(), 60_000));
        example.assertSolvedBy(result);
        assertThat(result.budget()).isEqualTo(Budget.Kind.MEMORY);
        assertThat(result.cost()).isLessThan(example.plan(0).cost());
    }

    private static FleetExample crowd() {
        Random random = new Random(1);
        int[] starts = FleetExample.sample(random, 144, 60);
        return new FleetExample(openGrid(12, 12), starts, new Targets.Own(FleetExample.sample(random, 144, 60)), USUAL);
    }
}
