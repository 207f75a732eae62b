package dev.mazeway.http;

import org.junit.jupiter.api.Test;

/** Movement ranges and flow fields. */
@Contract
class DistancesContractTest {
    private static final String MARSH = "costs: [[1, 3, 1], [1, 0, 1]]";

    @Test
    void aRangeIsCroppedToItsCost(Api api) {
        api.distances(MARSH + ", start: {x: 0, y: 0}, maxCost: 3")
                .has("x: 0, y: 0, width: 2, height: 2, costs: [0, 3, 1, -1], actions: ['', 'East', 'South', '']");
    }

    @Test
    void aFlowFieldListsRowsByRisingY(Api api) {
        api.distances(MARSH + ", goal: {x: 12, y: -1}, yAxis: 'up', offset: {x: 10, y: -1}")
                .has("""
                x: 10, y: -1, width: 3, height: 2, costs: [6, -1, 0, 5, 2, 1],
                actions: ['North', '', '', 'East', 'East', 'South']""");
    }

    @Test
    void aBlockedGoalHasAnEmptyField(Api api) {
        api.distances(MARSH + ", goal: {x: 0, y: 0}, blocked: [{x: 0, y: 0}]")
                .has("width: 0, height: 0, costs: [], actions: []");
    }

    @Test
    void itTakesEitherStartsOrGoalsAndNoMarks(Api api) {
        api.distances("layout: ['S.G']").blaming("start");
        api.distances(MARSH + ", start: {x: 0, y: 0}, goal: {x: 2, y: 0}").blaming("start");
    }

    @Test
    void mistakesAreRefused(Api api) {
        api.distances(MARSH + ", start: {x: 1, y: 1}").refused(400, "start_blocked");
        api.distances(MARSH + ", goal: {x: 1, y: 1}").refused(400, "goal_blocked");
        api.distances(MARSH + ", start: {x: 0, y: 0}, maxCost: -1").blaming("maxCost");
        api.distances(MARSH + ", start: {x: 0, y: 0}, turnCost: 1").blaming("turnCost");
    }
}
