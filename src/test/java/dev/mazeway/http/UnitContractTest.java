package dev.mazeway.http;

import org.junit.jupiter.api.Test;

/** Reaching a goal that cannot be stood on, and the other parts of a unit's turn. */
@Contract
class UnitContractTest {
    private static final String SHELVES =
            "layout: ['.R.', '...'], legend: [{symbol: 'R', passable: false, faces: ['West', 'East']}], ";

    @Test
    void aLargeUnitReachesAsFarOnEverySide(Api api) {
        api.search("layout: ['S.#', '...'], goal: {x: 2, y: 0}, agentSize: 2, goalRadius: 1")
                .has("status: 'found', cost: 0");
    }

    @Test
    void aMatrixDoesNotWidenAnOriginThatCanBeStoodOn(Api api) {
        api.ask("/api/matrix", "layout: ['..#'], from: [{x: 0, y: 0}], to: [{x: 2, y: 0}], goalRadius: 1")
                .has("costs: [[1]]");
    }

    @Test
    void anAttackDoesNotGoThroughACornerButReachesABlockedUnit(Api api) {
        api.search("layout: ['S#', '#G'], diagonal: 'both_sides_open', beside: true")
                .has("status: 'unreachable'");
        api.search("layout: ['S..G'], blocked: [{x: 0, y: 0}, {x: 3, y: 0}], beside: true")
                .has("status: 'found', cost: 2");
        api.search("layout: ['S..G'], beside: true, goalRadius: 1").refused(400, "unsupported");
    }

    @Test
    void aShelfNeedsNoRadiusAndCanBeAStartOrAnEnd(Api api) {
        api.search(SHELVES + "start: {x: 1, y: 0}, goals: [{x: 2, y: 1}]")
                .has("cost: 1, goalIndex: 0, path: [{x: 2, y: 0}, {x: 2, y: 1}]");
        api.search(SHELVES + "start: {x: 1, y: 1}, goal: {x: 0, y: 1}, end: {x: 1, y: 0}")
                .has("cost: 2")
                .lacks("goalIndex");
        api.search(SHELVES + "start: {x: 1, y: 0}, goal: {x: 1, y: 1}, blocked: [{x: 0, y: 0}, {x: 2, y: 0}]")
                .refused(400, "start_blocked");
    }

    @Test
    void movementPointsCutThePathAndCountTurns(Api api) {
        api.search("layout: ['S.', '#.', '#G'], turnCost: 2, firstCost: 4")
                .has("cost: 5, spent: 4, actions: ['East', 'South']");
        api.search("layout: ['S.', '#.', '#G'], turnCost: 2, firstCost: 4, firstSteps: 1")
                .has("spent: 1, actions: ['East']");
    }

    @Test
    void theWorkOfABoundedSearchFollowsTheBound(Api api) {
        api.search("layout: ['S........#G'], maxCost: 2").has("status: 'cutoff', stats: {expanded: 3}");
        api.search("layout: ['S.G'], maxCost: 2, turnCost: 1, goalHeading: 'West', partial: true")
                .has("status: 'cutoff', cost: 2");
        api.search("layout: ['S.G'], maxCost: 2, algorithm: 'bfs'").refused(400, "unsupported");
    }

    @Test
    void aSealedSpawnHasNoCost(Api api) {
        api.distances("layout: ['...'], goal: {x: 2, y: 0}, blocked: [{x: 1, y: 0}], at: [{x: 0, y: 0}]")
                .has("costs: [-1], actions: ['']")
                .lacks("width");
    }

    @Test
    void onlyTheGoalOfAFlowFieldHasACost(Api api) {
        api.distances("layout: ['...'], goals: [{x: 0, y: 0, cost: 5}, {x: 2, y: 0}]")
                .has("costs: [2, 1, 0], actions: ['East', 'East', '']");
        api.search("layout: ['S..'], goal: {x: 2, y: 0, cost: 1}").blaming("goal.cost");
    }

    @Test
    void aPartialTourNamesWhatItLeavesOut(Api api) {
        api.search(
                        "layout: ['S.#.'], places: [{name: 'Far', column: 3, row: 0}], problem: 'tour', partial: true, returnToStart: true, goals: [{name: 'Far'}, {x: 1, y: 0}]")
                .has(
                        "status: 'unreachable', partial: true, optimal: false, cost: 2, unreachableGoals: [{x: 3, y: 0, name: 'Far'}]");
    }

    @Test
    void aUnitOnAOneWayCellMayCutItsOwnCorner(Api api) {
        api.distances("""
                layout: ['.v', '#.'], legend: [{symbol: 'v', exits: ['South']}], diagonal: 'one_side_open', diagonalCost: 1.5,
                goal: {x: 0, y: 0}, blocked: [{x: 1, y: 0}], at: [{x: 1, y: 0}, {x: 1, y: 1}]""").has("costs: [2.5, -1], actions: ['South', '']");
    }

    @Test
    void aCheckedMoveMayNotSpendMoreThanMaxCost(Api api) {
        api.ask("/api/check", "layout: ['S...G'], maxCost: 2, actions: ['East', 'East', 'East', 'East']")
                .has("legal: false, firstIllegalStep: 2");
    }
}
