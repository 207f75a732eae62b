package dev.mazeway.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Named graphs, and the steps of a search. */
@Contract
class GraphContractTest {
    private static final String GRAPHS = "/api/graphs/search";

    /** The estimates are admissible, but fall by 6 from A to C. */
    private static final String DIAMOND = """
            directed: true, start: 'S', goal: 'G',
            edges: [{from: 'S', to: 'A', cost: 2}, {from: 'S', to: 'B', cost: 1}, {from: 'A', to: 'C', cost: 1},
                    {from: 'B', to: 'C', cost: 4}, {from: 'C', to: 'G', cost: 6, action: 'last'}],
            nodes: [{name: 'S', h: 3}, {name: 'A', h: 7}, {name: 'B', h: 2}, {name: 'C', h: 0}], includeTrace: true""";

    @Test
    void textbookAStarReopensANodeAndBerkeleysDoesNot(Api api) {
        api.ask(GRAPHS, DIAMOND + ", algorithm: 'astar'").has("""
                optimal: true, cost: 9, actions: ['A', 'C', 'last'], trace: ['S', 'B', 'C', 'A', 'C'],
                heuristicCheck: {admissible: true, consistent: false, overestimated: [], inconsistent: [{from: 'A', to: 'C'}]}""");
        api.ask(GRAPHS, DIAMOND + ", algorithm: 'astar', convention: 'berkeley'")
                .has("optimal: false, cost: 11");
        api.ask(GRAPHS, DIAMOND).has("algorithm: 'ucs', optimal: true, cost: 9");
    }

    @Test
    void idaStarReportsItsLimits(Api api) {
        Reply reply = api.ask(GRAPHS, DIAMOND + ", algorithm: 'IDA*', includeSteps: true")
                .has("cost: 9, stats: {iterations: 3}");
        assertThat(reply.json().required("steps").findValues("limit"))
                .map(limit -> limit.asInt())
                .containsExactly(3, 3, 5, 5, 5, 9, 9, 9);
    }

    @Test
    void aWholeNumberIsANameAndAnUndirectedEdgeServesBothEnds(Api api) {
        api.ask(GRAPHS, "directed: false, edges: [{from: 2, to: '1'}], start: 1, goal: '2'")
                .has("path: ['1', '2']")
                .lacks("heuristicCheck");
    }

    @Test
    void decimalCostsTieAsTheyDoByHand(Api api) {
        String graph = """
     directed: true, start: 'S', goal: 'G', includeTrace: true, edges: [{from: 'S', to: 'A', cost: 0.1},
     {from: 'A', to: 'B', cost: 0.2}, {from: 'S', to: 'C', cost: 0.3}, {from: 'C', to: 'G'}]""";
        api.ask(GRAPHS, graph + ", algorithm: 'ucs', tieBreak: 'name'").has("cost: 1.3, trace: ['S', 'A', 'B', 'C']");
        api.ask(GRAPHS, graph + ", algorithm: 'ida_star'").has("stats: {iterations: 4}");
    }

    @Test
    void theTableShowsWhatTheFrontierIsOrderedBy(Api api) {
        Api text = api.withHeader("Accept", "text/plain");
        assertThat(text.ask(GRAPHS, DIAMOND + ", includeSteps: true, algorithm: 'astar', heuristicWeight: 2")
                        .text())
                .contains("B: 1+2×2=5, A: 2+2×7=16");
        assertThat(text.ask(GRAPHS, DIAMOND + ", includeSteps: true, algorithm: 'greedy'")
                        .text())
                .contains("B: 2, A: 7");
    }

    @Test
    void aNameCannotBreakTheTable(Api api) {
        String text = api.withHeader("Accept", "text/plain")
                .ask(
                        GRAPHS,
                        "directed: true, edges: [{from: 'a\\nb', to: 'c'}], start: 'a\\nb', goal: 'c', algorithm: 'ucs', includeSteps: true")
                .text();
        assertThat(text).startsWith("a b → c\n").endsWith("step  node  g  frontier\n   1  a b   0  c: 1\n");
    }

    @Test
    void mistakesAreRefused(Api api) {
        String edge = "edges: [{from: 'S', to: 'G'}], start: 'S', goal: 'G'";
        api.ask(GRAPHS, edge).blaming("directed");
        api.ask(GRAPHS, "directed: true, edges: [{from: 'S', to: 'G', cost: -1}], start: 'S', goal: 'G'")
                .blaming("edges[0].cost");
        api.ask(GRAPHS, "directed: true, edges: [{from: 'S', to: 'G'}], start: 's', goal: 'G'")
                .blaming("start");
        api.ask(GRAPHS, "directed: true, nodes: [{name: 'G', h: 0}], " + edge)
                .blaming("nodes")
                .saying("'S'");
        api.ask(GRAPHS, "directed: true, algorithm: 'jps', " + edge).refused(400, "unsupported");
        api.ask(GRAPHS, "directed: true, algorithm: 'rbfs', tieBreak: 'name', " + edge)
                .refused(400, "unsupported");
    }

    @Test
    void theLargestGraphIsAnsweredAndOneMoreEdgeIsRefused(Api api) {
        String edges = IntStream.range(0, 500_000)
                .mapToObj(edge -> "{\"from\":%d,\"to\":%d}".formatted(edge / 2, edge + 1))
                .collect(Collectors.joining(","));
        String request = "{\"directed\":false,\"start\":0,\"goal\":500000,\"edges\":[%s]}";
        api.post(GRAPHS, Api.JSON, request.formatted(edges)).has("cost: 18");
        api.post(GRAPHS, Api.JSON, request.formatted(edges + ",{\"from\":0,\"to\":1}"))
                .refused(413, "too_large");
    }

    @Test
    void onAMazeAStepHasPointsAndSuccessorsComeInTheGivenOrder(Api api) {
        api.search(
                        "layout: ['S.', '.G'], algorithm: 'astar', includeSteps: true, tieBreak: 'lowest_h', successorOrder: ['Right', 'Down', 'Left', 'Up']")
                .has("""
                actions: ['East', 'South'], stepsTruncated: false, steps: [
                {node: {x: 0, y: 0}, g: 0, h: 2, f: 2, frontier: [{node: {x: 1, y: 0}, g: 1, h: 1}, {node: {x: 0, y: 1}, g: 1, h: 1}]},
                {node: {x: 1, y: 0}, parent: {x: 0, y: 0}, g: 1, h: 1, f: 2,
                 frontier: [{node: {x: 1, y: 1}, g: 2, h: 0}, {node: {x: 0, y: 1}, g: 1, h: 1}]}]""");
        api.search("layout: ['S.G'], algorithm: 'bfs', successorOrder: ['Up']").blaming("successorOrder");
        api.search("layout: ['S.G'], includeSteps: true").refused(400, "unsupported");
    }

    @Test
    void aNameCannotTurnTheTextAroundIt(Api api) {
        String name = "A" + Character.toString(0x202E) + Character.toString(0x2067) + "B";
        String fields =
                "directed: true, edges: [{from: 'S', to: '%s'}], start: 'S', goal: '%1$s', algorithm: 'ucs', includeSteps: true"
                        .formatted(name);
        assertThat(api.withHeader("Accept", "text/plain")
                        .ask("/api/graphs/search", fields)
                        .ok()
                        .text())
                .startsWith("S → A  B\n")
                .doesNotContainPattern("\\p{Cf}");
    }
}
