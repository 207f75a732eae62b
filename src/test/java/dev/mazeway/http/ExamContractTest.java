package dev.mazeway.http;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

@Contract
class ExamContractTest {
    private static final String SEARCH = "/api/graphs/search";

    private static String graph(String arcs) {
        return Arrays.stream(arcs.split(" "))
                .map(arc -> "{from: '%s', to: '%s'}".formatted((Object[]) arc.split("-")))
                .collect(Collectors.joining(", ", "directed: true, includeSteps: true, edges: [", "], "));
    }

    @Test
    void alphabeticalSuccessorsDoNotSortTheWholeLevel(Api api) {
        api.ask(
                        SEARCH,
                        graph("S-B S-A A-Z B-C Z-G C-G")
                                + "start: 'S', goal: 'G', algorithm: 'bfs', successorOrder: 'name'")
                .has("path: ['S', 'A', 'Z', 'G'], visited: [['S', 'A', 'B', 'Z', 'G']]");
    }

    @Test
    void eachRoundOfDeepeningListsItsVisits(Api api) {
        api.ask(
                        SEARCH,
                        graph("S-A S-B A-C B-G")
                                + "start: 'S', goal: 'G', algorithm: 'ids', successorOrder: 'name', repeatedStates: 'allow'")
                .has("visited: [['S'], ['S', 'A', 'B'], ['S', 'A', 'C', 'B', 'G']]");
    }

    @Test
    void numbersGoByValue(Api api) {
        api.ask(SEARCH, graph("1-10 1-2 2-99 10-99") + "start: 1, goal: 99, algorithm: 'bfs', tieBreak: 'name'")
                .has("path: ['1', '2', '99']");
    }

    @Test
    void anUninformedSearchBreaksTiesByH(Api api) {
        api.ask(SEARCH, graph("S-A S-B A-G B-G") + """
                nodes: [{name: 'S', h: 2}, {name: 'A', h: 9}, {name: 'B', h: 1}], start: 'S', goal: 'G', algorithm: 'dfs', tieBreak: 'lowest_h'""").has("path: ['S', 'B', 'G']");
    }

    @Test
    void aTreeSearchThatGoesRoundEnds(Api api) {
        api.ask(SEARCH, graph("S-A A-S G-S") + "start: 'S', goal: 'G', algorithm: 'dfs', repeatedStates: 'allow'")
                .has("status: 'over_budget', visitedTruncated: true, stats: {expanded: 100000}");
    }

    @Test
    void treeSearchIsRefusedWhereReachedStatesAreNeeded(Api api) {
        api.search("layout: ['S.G'], algorithm: 'ucs', repeatedStates: 'allow', partial: true")
                .refused(400, "unsupported");
        api.search("layout: ['S.G'], repeatedStates: 'allow'")
                .refused(400, "unsupported")
                .saying("bfs");
    }

    @Test
    void aTourFromSeveralStartsShowsOnlyItsOwnNodes(Api api) {
        api.ask(
                        SEARCH,
                        graph("A-G B-G")
                                + "starts: ['A', 'B'], goal: 'G', problem: 'tour', algorithm: 'ucs', successorOrder: 'name'")
                .has("cost: 1");
    }

    @Test
    void stepsDoNotChangeWhichOfTwoParallelEdgesIsTaken(Api api) {
        api.ask(SEARCH, """
                directed: true, edges: [{from: 'S', to: 'G', action: 'First'}, {from: 'S', to: 'G', action: 'Last'}],
                start: 'S', goal: 'G', algorithm: 'dfs', convention: 'berkeley', includeSteps: true""").has("actions: ['Last']");
    }
}
