package dev.mazeway.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Starts, goals, moves and budgets. */
@Contract
class QuestionContractTest {
    @Test
    void givenPointsReplaceTheMarks(Api api) {
        api.search("layout: ['S...G'], start: {x: 3, y: 0}").has("actions: ['East']");
        api.search("layout: ['S...G'], goal: {x: 2.0, y: 0}").has("actions: ['East', 'East']");
    }

    @Test
    void thePathJoinsTheNearestStartAndGoal(Api api) {
        api.search("layout: ['S...G.S..G']").has("path: [{x: 6, y: 0}, {x: 5, y: 0}, {x: 4, y: 0}]");
        api.search("layout: ['%%%%%%', '%. P.%', '%%%%%%'], problem: 'path'").has("actions: ['East']");
    }

    @Test
    void repeatedPointsAreDropped(Api api) {
        Reply repeated = api.search("layout: ['S.G'], algorithm: 'bfs', starts: [{x: 0, y: 0}, {x: 0, y: 0}]");
        assertThat(repeated.timeless())
                .isEqualTo(api.search("layout: ['S.G'], algorithm: 'bfs'").timeless());
    }

    @Test
    void yMayCountFromTheBottom(Api api) {
        api.search("layout: ['.G', '.#', '.#'], yAxis: 'up', start: {x: 0, y: 0}, algorithm: 'bfs', includeTrace: true")
                .has("""
                        actions: ['North', 'North', 'East'],
                        path: [{x: 0, y: 0}, {x: 0, y: 1}, {x: 0, y: 2}, {x: 1, y: 2}],
                        trace: [{x: 0, y: 0}, {x: 0, y: 1}, {x: 0, y: 2}]""");
    }

    @ParameterizedTest
    @CsvSource({
        "never, 2, 2, unreachable",
        "both_sides_open, 1.5, 2, unreachable",
        "One Side Open, 1.5, 1.5, unreachable",
        "ALWAYS, 1.5, 1.5, found"
    })
    void diagonalRules(String rule, double inTheOpen, double pastACorner, String throughAGap, Api api) {
        String moves = ", diagonalCost: 1.5, diagonal: '" + rule + "'";
        api.search("layout: ['S.', '.G']" + moves).has("cost: " + inTheOpen);
        api.search("layout: ['S#', '.G']" + moves).has("cost: " + pastACorner);
        api.search("layout: ['S#', '#G']" + moves).has("status: '" + throughAGap + "'");
    }

    @Test
    void aDiagonalStepCostsRootTwoByDefault(Api api) {
        api.search("layout: ['S.', '.G'], diagonal: 'always'").has("cost: " + Math.sqrt(2));
    }

    @Test
    void theExpansionBudgetIsSpentExactly(Api api) {
        api.search("layout: ['S......G'], algorithm: 'ucs', maxExpansions: 3")
                .has("status: 'over_budget', budget: 'expansions', optimal: false, actions: [], stats: {expanded: 3}")
                .lacks("cost");
        api.search("layout: ['S......G'], algorithm: 'ucs', maxExpansions: 7").has("status: 'found'");
    }

    @Test
    void theTimeBudgetEndsAnEndlessSearch(Api api) {
        // Iterative deepening would need billions of expansions here.
        String field = (".".repeat(400) + "\n").repeat(400);
        api.searchFile("algorithm=ids&start=0,0&goal=399,399&timeoutMillis=1", field)
                .has("status: 'over_budget', budget: 'time'");
    }
}
