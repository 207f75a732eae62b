package dev.mazeway.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.fleet.rules.Route;
import dev.mazeway.oracle.Shift;
import dev.mazeway.search.Status;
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

/** Holds fleets with stops, turns, slow steps and closures to brute force. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class ShiftOracleTest {
    @Property(tries = 500)
    void anAgentAloneIsOptimalEvenWithoutEffort(@ForAll Random random) {
        assertLeast(ShiftExample.random(random, 2 + random.nextInt(6), 1 + random.nextInt(5), 1), 0);
    }

    @Property(tries = 100)
    void twoAgentsAreOptimalOrUnsolvable(@ForAll Random random) {
        assertLeast(
                random.nextBoolean()
                        ? ShiftExample.random(random, 2, 2, 2)
                        : ShiftExample.random(random, 3 + random.nextInt(3), 1, 2),
                0.01);
    }

    private static void assertLeast(ShiftExample example, double effort) {
        OptionalInt least = example.shift().leastSum();
        FleetResult result = example.plan(effort, Long.MAX_VALUE);
        Statistics.collect(least.isPresent());
        Statistics.coverage(cases -> {
            cases.check(true).percentage(share -> share > 20);
            cases.check(false).percentage(share -> share > 5);
        });
        assertThat(result.status()).isEqualTo(least.isPresent() ? Status.FOUND : Status.UNREACHABLE);
        assertThat(result.routes().isEmpty() || example.allows(result)).isTrue();
        if (least.isPresent()) {
            assertThat(result.cost()).isEqualTo(result.lowerBound()).isEqualTo(least.getAsInt());
            return;
        }
        List<Shift.Robot> robots = example.shift().robots();
        assertThat(example.shift()
                        .with(Arrays.stream(result.stuckAgents())
                                .mapToObj(robots::get)
                                .toList())
                        .leastSum())
                .isEmpty();
        boolean oneGetsHome = IntStream.range(0, robots.size())
                .anyMatch(home ->
                        example.sending(robot -> robot == home).leastSum().isPresent());
        assertThat(result.routes().stream().anyMatch(Route::hasReached)).isEqualTo(oneGetsHome);
        assertThat(!result.routes().isEmpty())
                .isEqualTo(oneGetsHome
                        || example.sending(robot -> false).leastSum().isPresent());
    }

    @Property(tries = 40)
    void aCrowdKeepsTheRulesAndMostGetHome(@ForAll Random random) {
        ShiftExample example = ShiftExample.random(random, 9, 7, 8);
        FleetResult result = example.plan(0.2, 200_000);
        Assume.that(!result.routes().isEmpty());
        assertThat(example.allows(result)).isTrue();
        Statistics.collect(result.routes().stream().filter(Route::hasReached).count() >= 7);
        Statistics.coverage(cases -> cases.check(true).percentage(share -> share > 75));
    }
}
