package dev.mazeway.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Fleets over HTTP. The planner itself is held to an oracle in the package {@code fleet}. */
@Contract
class FleetContractTest {
    private static final String FLEET = "/api/fleet";

    @Test
    void anAgentWaitsForAnotherAndTakesALink(Api api) {
        api.ask(FLEET, """
                layout: ['..#.'], links: [{from: {column: 1, row: 0}, to: {column: 3, row: 0}, cost: 9, action: 'Lift'}],
                atGoal: 'leave', tickCost: 9, following: false, includePath: false,
                agents: [{name: 'a', start: {x: 0, y: 0}, goal: {x: 3, y: 0}}, {start: {x: 1, y: 0}, goal: {x: 3, y: 0}}]""")
                .has("status: 'found', optimal: true, cost: 4, lowerBound: 4, makespan: 3")
                .has("agents: [{name: 'a', cost: 3, actions: ['Wait', 'East', 'Lift']}, {cost: 1, actions: ['Lift']}]");
    }

    @Test
    void aSquadsGoalsAreInTheReply(Api api) {
        api.ask(FLEET, "layout: ['..', '#.'], yAxis: 'up', agents: [{start: {x: 0, y: 1}}], gatherAt: {x: 1, y: 0}")
                .has(
                        "agents: [{goal: {x: 1, y: 0}, cost: 2, actions: ['East', 'South'], path: [{x: 0, y: 1}, {x: 1, y: 1}, {x: 1, y: 0}]}]");
    }

    @Test
    void blockedPointsAndChangesCanLeaveNoPlan(Api api) {
        String fleet = "layout: ['...'], agents: [{start: {x: 0, y: 0}, goal: {x: 2, y: 0}}], ";
        api.ask(FLEET, fleet + "blocked: [{x: 0, y: 0}]").has("cost: 2");
        api.ask(FLEET, fleet + "blocked: [{x: 2, y: 0}]")
                .has("status: 'unsolvable', unreachableAgents: [0]")
                .lacks("cost");
        api.ask(FLEET, fleet + "changes: {cells: [{x: 1, y: 0, cost: 0}]}").has("status: 'unsolvable', agents: []");
    }

    /** LaCAM's first plan for these trips costs over a hundred times the bound. With a slow lift, they need many evictions. */
    @Test
    void aCrowdInOneWayAislesGetsAFairPlan(Api api) {
        String trips = """
                32,1,6,10 45,6,34,9 18,9,5,9 26,1,2,10 4,3,5,1 30,1,43,9 29,1,4,6 6,1,16,1
                13,2,25,5 28,9,37,8 45,2,28,6 40,10,13,6 37,2,31,2 7,1,18,10 4,7,1,8 4,9,20,8
                13,6,19,1 7,6,2,1 4,4,34,3 16,7,7,1 40,8,45,4 4,5,1,4 34,2,18,9 8,9,20,1
                30,9,40,2 31,2,29,9 19,9,31,6 42,9,20,2 43,5,33,1 34,5,40,7 44,6,25,10 38,10,13,5
                44,7,16,9 4,8,34,10 14,1,39,1 31,5,28,9 7,7,28,4 10,10,16,5 37,10,35,1 28,1,16,3
                2,9,4,10 41,9,42,10 21,6,21,1 43,4,30,10 5,1,20,4 1,7,40,8 34,1,11,10 19,8,34,2
                44,9,10,9 40,3,30,1 9,9,26,10 45,4,21,8 1,4,1,9 43,9,19,6 19,10,12,1 25,5,20,10
                39,10,13,9 34,10,37,6 35,9,40,3 21,2,37,4""";
        String agents = trips.replaceAll("(\\d+),(\\d+),(\\d+),(\\d+)", "{start: {x: $1, y: $2}, goal: {x: $3, y: $4}}")
                .replaceAll("}\\s+\\{", "}, {");
        Reply reply = api.ask(
                        FLEET,
                        "mazeId: 'warehouse', tickCost: 12, following: false, timeoutMillis: 60000, agents: [" + agents
                                + "]")
                .has("status: 'found', lowerBound: 1263");
        assertThat(reply.json().get("cost").asInt()).isLessThan(3 * 1263);
        api.ask(FLEET, "mazeId: 'warehouse', following: false, agents: [" + agents + "]")
                .has("status: 'found', lowerBound: 1538");
    }

    @Test
    void mistakesAreRefused(Api api) {
        String two = "layout: ['...#'], agents: [{start: {x: 0, y: 0}%s}, {start: {x: 1, y: 0}%<s}]";
        api.ask(FLEET, "layout: ['...']").blaming("agents");
        api.ask(FLEET, two.formatted("")).blaming("agents[0].goal");
        api.ask(FLEET, two.formatted(", goal: {x: 2, y: 0}"))
                .blaming("agents[1].goal")
                .saying("atGoal");
        api.ask(FLEET, two.formatted(", goal: {x: 2, y: 0}") + ", gatherAt: {x: 2, y: 0}")
                .blaming("agents[0].goal");
        api.ask(FLEET, two.formatted("") + ", gatherAt: {x: 3, y: 0}")
                .refused(400, "goal_blocked")
                .saying("gatherAt");
        api.ask(FLEET, two.formatted("") + ", goals: [{x: 2, y: 0}, {name: 'Dock'}]")
                .blaming("goals[1]");
        api.ask(FLEET, two.formatted(", goal: {x: 9, y: 0}"))
                .refused(400, "out_of_bounds")
                .saying("agents[0].goal");
        api.ask(FLEET, two.formatted("") + ", gatherAt: {x: 2, y: 0}, atGoal: 'leave'")
                .refused(400, "unsupported");
    }

    @Test
    void shortTripsOnAVastMapTakeLittleMemory(Api api) {
        String agents = IntStream.range(0, 5_000)
                .mapToObj(agent -> "{start: {x: %d, y: %d}, goal: {x: %1$d, y: %d}}"
                        .formatted(agent % 200 * 10, agent / 200 * 10, agent / 200 * 10 + 3))
                .collect(Collectors.joining(", "));
        api.ask(
                        FLEET,
                        "includePath: false, layout: '" + (".".repeat(2000) + "\\n").repeat(2000) + "', agents: ["
                                + agents + "]")
                .has("status: 'found', optimal: true, cost: 15000");
    }

    @Test
    void aLiftTakesItsTimeAndARobotTurnsAndDwells(Api api) {
        api.ask(FLEET, """
                layout: ['..#.'], links: [{from: {column: 1, row: 0}, to: {column: 3, row: 0}, cost: 3, action: 'Lift'}], turnTicks: 1, includePath: false,
                agents: [{start: {x: 0, y: 0}, heading: 'North', stops: [{goal: {x: 1, y: 0}, dwell: 1}], goal: {x: 3, y: 0}}]""")
                .has(
                        "tickCost: 1, agents: [{cost: 6, actions: ['Turn', 'East', 'Wait', 'Lift', 'Continue', 'Continue'], visits: [{x: 1, y: 0, tick: 2}]}]");
    }

    @Test
    void twoThatBlockEachOtherAreNamedAndStopNoOne(Api api) {
        api.ask(FLEET, """
                layout: ['..#..'], partial: true, includePath: false,
                agents: [{start: {x: 0, y: 0}, goal: {x: 1, y: 0}}, {start: {x: 3, y: 0}, goal: {x: 4, y: 0}}, {start: {x: 4, y: 0}, goal: {x: 3, y: 0}}]""")
                .has("status: 'unsolvable', partial: true, stuckAgents: [1, 2], cost: 1")
                .has(
                        "agents: [{reached: true, cost: 1, actions: ['East']}, {reached: false, actions: []}, {reached: false, actions: []}]");
    }

    @Test
    void noOneEntersABlockedCellUnderAStart(Api api) {
        api.ask(FLEET, """
                layout: ['....'], blocked: [{x: 1, y: 0}], agents: [{start: {x: 0, y: 0}, goal: {x: 2, y: 0}}, {start: {x: 1, y: 0}, goal: {x: 3, y: 0}}]""").has("status: 'unsolvable', unreachableAgents: [0]");
    }

    @Test
    void aSquadTurnsAndWaitsForAClosure(Api api) {
        api.ask(FLEET, """
                layout: ['....'], turnTicks: 1, closures: [{at: [{x: 3, y: 0}], untilTick: 5}], gatherAt: {x: 3, y: 0},
                agents: [{start: {x: 0, y: 0}}, {start: {x: 1, y: 0}, heading: 'West'}]""").has("optimal: true, cost: 10");
    }

    @Test
    void aCrowdDoesNotZigzag(Api api) {
        String agents = IntStream.range(0, 10)
                .mapToObj(agent -> "{start: {x: %d, y: 0}, goal: {x: %d, y: 19}}".formatted(agent, agent + 10))
                .collect(Collectors.joining(", "));
        JsonNode plans = api.ask(
                        FLEET, "layout: '" + (".".repeat(20) + "\\n").repeat(20) + "', agents: [" + agents + "]")
                .has("optimal: true")
                .json()
                .get("agents");
        long turns = plans.valueStream()
                .map(plan -> plan.get("actions"))
                .mapToLong(actions -> IntStream.range(1, actions.size())
                        .filter(tick -> !actions.get(tick).equals(actions.get(tick - 1)))
                        .count())
                .sum();
        assertThat(turns).isBetween(10L, 25L);
    }

    @Test
    void robotsChangeTheirOrderInADeadEndOffALargeFloor(Api api) {
        String layout = (".".repeat(40) + "\\n").repeat(40) + ("." + "#".repeat(39) + "\\n").repeat(2);
        api.ask(FLEET, "layout: '" + layout + """
                ', turnTicks: 1,
                agents: [{start: {x: 0, y: 41}, goal: {x: 0, y: 40}}, {start: {x: 0, y: 40}, goal: {x: 0, y: 41}}]""").has("status: 'found'");
        api.ask(FLEET, "layout: '" + layout + """
                ', turnTicks: 1, atGoal: 'leave',
                agents: [{start: {x: 0, y: 41}, goal: {x: 0, y: 39}}, {start: {x: 0, y: 40}, goal: {x: 0, y: 41}}]""").has("status: 'found'");
    }
}
