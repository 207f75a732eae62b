package dev.mazeway.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Places, faces, stages and matrices. */
@Contract
class WarehouseContractTest {
    private static final String MATRIX = "/api/matrix";
    private static final String RACK = """
            layout: ['...', '.N.', '...'], legend: [{symbol: 'N', passable: false, faces: ['North']}],
            places: [{name: 'Dock', column: 1, row: 2}, {name: 'low', column: 1, row: 1}, {name: '=high, é', column: 1, row: 1}]""";

    @Test
    void aShelfIsReachedFromItsFaceAndEachOfItsNamesIsVisited(Api api) {
        api.search(
                        RACK
                                + ", start: {name: 'Dock'}, goals: [{name: 'low'}, {name: '=high, é'}], goalRadius: 1, end: {x: 0, y: 0}")
                .has("cost: 5, visits: [{x: 1, y: 1, name: 'low', step: 4}, {x: 1, y: 1, name: '=high, é', step: 4}]");
        api.search(RACK + ", start: {name: 'Dock'}, goal: {name: 'low'}").has("cost: 4");
        api.search(RACK + ", start: {name: 'dock'}, goal: {name: 'low'}")
                .blaming("start")
                .saying("'dock'");
    }

    @Test
    void aLargeAgentPicksWithAnyCellThatItCovers(Api api) {
        String truck =
                "layout: ['....', '....', 'NNNN'], legend: [{symbol: 'N', passable: false, faces: ['North']}], agentSize: 2, goalRadius: 1, ";
        api.search(truck + "start: {x: 0, y: 0}, goal: {x: 3, y: 2}").has("cost: 2");
        api.search(truck + "start: {x: 0, y: 1}, goals: [{x: 3, y: 0}, {x: 1, y: 0}], yAxis: 'up', problem: 'tour'")
                .has("cost: 2");
    }

    @Test
    void orderedStopsAcrossALargeMazeAreNotFlooded(Api api) {
        String stages = IntStream.rangeClosed(1, 100)
                .mapToObj(stop -> "{goals: [{x: %d, y: %d}]}".formatted(stop * 379 % 1000, stop * 617 % 1000))
                .collect(Collectors.joining(", "));
        api.search("layout: '" + (".".repeat(1000) + "\\n").repeat(1000)
                        + "', start: {x: 0, y: 0}, maxExpansions: 1000000, firstSteps: 0, stages: [" + stages + "]")
                .has("optimal: true");
    }

    @Test
    void aQueryStringTakesABareName(Api api) {
        api.searchFile("start=0,0&goal=Dock&places=%5B%7B%22name%22:%22Dock%22,%22column%22:2,%22row%22:0%7D%5D", "...")
                .has("cost: 2");
    }

    @Test
    void aQuerysStagesReplaceTheSharedGoals(Api api) {
        Reply reply = api.ask("/api/search/batch", """
                layout: ['.....'], start: {x: 0, y: 0}, goal: {x: 1, y: 0},
                queries: [{}, {stages: [{goals: [{x: 4, y: 0}]}, {goals: []}, {goals: [{x: 1, y: 0}]}]}]""");
        assertThat(reply.ok().json().findValues("cost"))
                .map(cost -> cost.asInt())
                .containsExactly(1, 7);
    }

    @Test
    void optionsThatContradictEachOtherAreRefused(Api api) {
        api.search("layout: ['S.G'], end: {x: 1, y: 0}, returnToStart: true").refused(400, "unsupported");
        api.search("layout: ['S.G'], end: {x: 1, y: 0}, problem: 'path'").refused(400, "unsupported");
        api.search("layout: ['S.G'], goal: {x: 1, y: 0}, stages: [{goals: [{x: 1, y: 0}]}]")
                .blaming("stages");
        api.search("layout: ['S.G'], legend: [{symbol: '.', faces: ['North']}]").blaming("legend[0].faces");
    }

    @Test
    void aMatrixAsCsvKeepsNamesAsText(Api api) {
        Reply reply = api.withHeader("Accept", "text/csv")
                .ask(MATRIX, RACK + ", goalRadius: 1, from: [{name: '=high, é'}], to: [{name: 'Dock'}, {x: 0, y: 0}]");
        assertThat(reply.ok().text()).isEqualTo("\uFEFF,Dock,0 0\r\n\"'=high, é\",3,0\r\n");
    }

    @Test
    void costsHaveNoRoundingNoise(Api api) {
        String aisle = "layout: ['" + ".".repeat(177) + "', '" + "~".repeat(177)
                + "'], legend: [{symbol: '.', cost: 1.2}, {symbol: '~', cost: 9}], ";
        api.ask(MATRIX, aisle + "from: [{x: 0, y: 0}], to: [{x: 176, y: 0}]").has("costs: [[211.2]]");
        api.search(aisle + "start: {x: 0, y: 0}, goal: {x: 176, y: 0}").has("cost: 211.2");
    }

    @Test
    void aMatrixNeedsItsPointsAndHasALimit(Api api) {
        api.ask(MATRIX, "layout: ['..'], from: [{x: 0, y: 0}]").blaming("points");
        api.ask(MATRIX, "layout: ['.#'], points: [{x: 1, y: 0}]").refused(400, "start_blocked");
        api.ask(MATRIX, "layout: ['..'], points: [" + String.join(",", Collections.nCopies(2001, "{x: 0, y: 0}")) + "]")
                .refused(413, "too_large");
    }

    @Test
    void pickListsThatShareSearchesGetTheRepliesThatTheyGetAlone(Api api) {
        String shared = "mazeId: 'rooms', problem: 'tour', returnToStart: true, goalRadius: 2, ";
        List<String> lists = IntStream.range(0, 8)
                .mapToObj(list -> "goals: [{x: 20, y: 20}, {x: 40, y: 3}, {x: %d, y: 12}]".formatted(5 * list))
                .toList();
        JsonNode results = api.ask("/api/search/batch", shared + "queries: [{" + String.join("}, {", lists) + "}]")
                .ok()
                .json()
                .required("results");
        for (int list = 0; list < lists.size(); list++) {
            ObjectNode alone = (ObjectNode) api.search(shared + lists.get(list)).timeless();
            alone.remove("mazeId");
            ((ObjectNode) results.get(list).required("stats")).remove("elapsedMicros");
            assertThat(results.get(list)).isEqualTo(alone);
        }
    }
}
