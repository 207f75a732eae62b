package dev.mazeway.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Graphs by id, and tours, matrices and fleets on them. */
@Contract
class KeptGraphContractTest {
    private static final String GRAPHS = "/api/graphs";
    private static final String SEARCH = "/api/graphs/search";
    private static final String LINE = "directed: false, edges: [{from: 'A', to: 'B', cost: 2}, {from: 'B', to: 7}], ";

    private static String idOf(Reply reply) {
        return reply.ok().json().required("graphId").stringValue();
    }

    @Test
    void theIdFollowsTheGraphAndNotItsSpelling(Api api) {
        Reply kept = api.ask(GRAPHS, LINE + "includeGraph: true").has("directed: false, nodeCount: 3, edgeCount: 2");
        assertThat(idOf(api.post(GRAPHS, Api.JSON, kept.json().required("graph").toString())))
                .isEqualTo(idOf(kept));
        assertThat(idOf(api.ask(
                        GRAPHS,
                        "directed: false, edges: [{from: 'A', to: 'B', cost: 2.0}, {from: 'B', to: '7', cost: 1}]")))
                .isEqualTo(idOf(kept));
        assertThat(idOf(api.ask(GRAPHS, LINE + "nodes: [{name: 'A', x: 0}]"))).isNotEqualTo(idOf(kept));
        api.get(GRAPHS + "/" + idOf(kept)).has("nodeCount: 3");
        api.search("mazeId: '" + idOf(kept) + "'").refused(404, "maze_not_found");
    }

    @Test
    void aMissedIdIsRecoveredWithTheGraphBesideIt(Api api) {
        String question = "start: 'A', goal: 7, graphId: ";
        api.ask(SEARCH, question + "'winding'").refused(404, "graph_not_found");
        String id = idOf(api.ask(SEARCH, LINE + question + "'gone'").has("cost: 3"));
        api.ask(SEARCH, question + "'" + id + "'").has("path: ['A', 'B', '7']");
        api.ask(SEARCH, "nodes: [{name: 'A'}], " + question + "'" + id + "'").blaming("directed");
    }

    @Test
    void aNullCostAmongOthersIsRefused(Api api) {
        api.ask(GRAPHS, "directed: true, edges: [{from: 1, to: 2, cost: 3}, {from: 2, to: 3, cost: null}]")
                .blaming("edges[1].cost");
        api.ask(GRAPHS, "directed: true, edges: [{from: 1, to: 2, cost: null}]").ok();
    }

    @Test
    void romaniaIsBundledAndAutoByIdIgnoresItsEstimates(Api api) {
        String trip = "graphId: 'romania', start: 'Arad', goal: 'Bucharest'";
        api.ask(SEARCH, trip).has("cost: 418, optimal: true").lacks("heuristicCheck");
        api.ask(SEARCH, trip + ", algorithm: 'astar'").has("stats: {expanded: 5}, heuristicCheck: {consistent: true}");
        api.ask(SEARCH, trip + ", blocked: ['Pitesti', 'Arad']").has("cost: 450");
    }

    @Test
    void aTourNamesItsVisitsAndWhatItLeavesOut(Api api) {
        api.ask(SEARCH, LINE + "nodes: [{name: 'Z'}], problem: 'tour', start: 'B', goals: ['A', 'Z', 7], partial: true")
                .has(
                        "status: 'unreachable', partial: true, cost: 4, unreachableGoals: ['Z'], visits: [{name: '7', step: 1}, {name: 'A', step: 3}]");
        api.ask(SEARCH, LINE + "start: 'A', goal: 'B', partial: true").refused(400, "unsupported");
    }

    @Test
    void aMatrixWithoutPointsHasEveryNode(Api api) {
        api.ask("/api/graphs/matrix", LINE + "from: [7], blocked: ['A']")
                .has("from: ['7'], to: ['A', 'B', '7'], costs: [[-1, 1, 0]]");
    }

    @Test
    void aFleetTakesTheActionsOfItsEdges(Api api) {
        String fleet = "directed: true, agents: [{start: 'A', goal: 'B'}], edges: [{from: 'A', to: 'B', action: '%s'}]";
        api.ask("/api/graphs/fleet", fleet.formatted("Go"))
                .has("agents: [{cost: 1, actions: ['Go'], path: ['A', 'B']}]");
        api.ask("/api/graphs/fleet", fleet.formatted("Wait")).blaming("edges[0].action");
    }

    @Test
    void aPreparedGraphIsSearchedInItsHierarchy(Api api) {
        String edges = IntStream.range(0, 5000)
                .mapToObj(node -> "{from: %d, to: %d, cost: %d}".formatted(node, node + 1, node % 3))
                .collect(Collectors.joining(", ", "directed: false, edges: [", "], "));
        api.ask(SEARCH, edges + "graphId: 'new', start: 0, goal: 3000")
                .has("algorithm: 'contraction_hierarchy', cost: 3000");
    }

    @Test
    void aTourEndsAtItsLastVisitThoughEdgesCostNothing(Api api) {
        api.ask(SEARCH, """
                directed: false, edges: [{from: 'A', to: 'B', cost: 0}, {from: 'S', to: 'B'}, {from: 'A', to: 'C'}], start: 'S',
                stages: [{goals: ['B', 'A']}, {goals: ['C']}, {goals: ['B', 'A']}]""").has("cost: 3, path: ['S', 'B', 'A', 'C', 'A', 'B']");
    }
}
