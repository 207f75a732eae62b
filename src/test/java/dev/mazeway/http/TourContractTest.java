package dev.mazeway.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.ClassPathResource;

/** Tours and the Berkeley convention. */
@Contract
class TourContractTest {
    private static final String LINE = "layout: ['G.S...G'], problem: 'tour'";

    @Test
    void severalDotsAreATour(Api api) {
        api.search("layout: ['%%%%%%', '%. P.%', '%%%%%%']").has("""
                problem: 'tour', algorithm: 'held_karp', optimal: true, cost: 4, lowerBound: 4,
                visits: [{x: 4, y: 1, step: 1}, {x: 1, y: 1, step: 4}]""");
    }

    @Test
    void aTourMayBeClosed(Api api) {
        api.search(LINE).has("cost: 8");
        api.search(LINE + ", returnToStart: true").has("cost: 12");
    }

    @Test
    void cornersAreThoseOfTheOpenCells(Api api) {
        api.search("layout: ['#####', '#S..#', '#...#', '#####'], problem: 'corners'")
                .has("""
                cost: 4, visits: [{x: 1, y: 1, step: 0}, {x: 1, y: 2, step: 1}, {x: 3, y: 2, step: 3}, {x: 3, y: 1, step: 4}]""");
        api.search("layout: ['S..', '..#'], problem: 'corners'")
                .refused(400, "goal_blocked")
                .saying("corner (2, 1)");
    }

    @Test
    void aGoalOutOfReachIsNamedBeforeAnySearch(Api api) {
        api.search("layout: ['GS#G'], problem: 'food', algorithm: 'bfs'")
                .has("status: 'unreachable', unreachableGoals: [{x: 3, y: 0}], stats: {expanded: 0, generated: 0}");
    }

    @Test
    void oneWayTilesCanLeaveNoOrder(Api api) {
        String fork =
                "layout: ['G<S>G'], problem: 'tour', legend: [{symbol: '<', exits: ['West']}, {symbol: '>', exits: ['East']}]";
        api.search(fork).has("status: 'unreachable'");
        api.search(fork + ", algorithm: 'closest_goal'")
                .refused(400, "unsupported")
                .saying("dead end");
    }

    @Test
    void theNamedSearchesTakeUpTo32Goals(Api api) {
        String dots = "layout: ['S%s'], problem: 'tour', algorithm: '%s'";
        api.search(dots.formatted("G".repeat(32), "astar")).has("cost: 32, heuristic: 'mst', stats: {expanded: 32}");
        api.search(dots.formatted("G".repeat(33), "astar"))
                .refused(400, "unsupported")
                .saying("auto");
        api.search(dots.formatted("G".repeat(33), "closest_goal")).has("cost: 33, optimal: false");
    }

    @ParameterizedTest
    @CsvSource({"18, 0, held_karp", "19, 0, local_search", "10, 1, held_karp", "14, 1, held_karp", "19, 1, local_search"
    })
    void autoIsExactUpToALimit(int goals, int radius, String method, Api api) {
        api.search("layout: ['S.%s'], problem: 'tour', goalRadius: %d".formatted("G".repeat(goals), radius))
                .has("algorithm: '%s', optimal: true, cost: %d".formatted(method, goals + 1 - radius));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "maxCost: 9",
                "starts: [{x: 1, y: 0}, {x: 2, y: 0}], returnToStart: true",
                "algorithm: 'astar', heuristic: 'manhattan'",
                "algorithm: 'ids', convention: 'berkeley'"
            })
    void aTourRefusesWhatItCannotHonour(String option, Api api) {
        api.search(LINE + ", " + option).refused(400, "unsupported");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "returnToStart: true",
                "algorithm: 'closest_goal'",
                "algorithm: 'astar', heuristic: 'mst'",
                "convention: 'berkeley'"
            })
    void soDoesAPath(String option, Api api) {
        api.search("layout: ['S.G'], " + option).refused(400, "unsupported");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            winding.lay;   algorithm=bfs;                                                         48; 235
            winding.lay;   algorithm=dfs;                                                         134; 139
            winding.lay;   algorithm=ids;                                                         48; 8476
            winding.lay;   algorithm=greedy;                                                      66; 68
            winding.lay;   algorithm=astar;                                                       48; 121
            winding.lay;   algorithm=bfs&convention=berkeley;                                     48; 240
            winding.lay;   algorithm=dfs&convention=berkeley;                                     146; 168
            winding.lay;   algorithm=astar&convention=berkeley;                                   48; 132
            winding.lay;   algorithm=ucs&turnCost=2;                                              78; 561
            dots.lay;      problem=corners&algorithm=bfs;                                         66; 1534
            dots.lay;      problem=corners&algorithm=astar;                                       66; 66
            dots.lay;      problem=corners&algorithm=astar&heuristic=farthest;                    66; 724
            dots.lay;      problem=corners&algorithm=astar&returnToStart=true;                    80; 80
            dots.lay;      problem=corners&algorithm=astar&heuristic=farthest&returnToStart=true; 80; 738
            dots.lay;      problem=corners&algorithm=astar&goalRadius=2&returnToStart=true;       72; 353
            dots.lay;      problem=corners&algorithm=auto;                                        66; 426
            dots.lay;      algorithm=closest_goal;                                                111; 233
            dots.lay;      algorithm=auto;                                                        99; 7675
            rooms.txt;     algorithm=ucs&agentSize=2;                                             85; 645
            """)
    void theExampleMazesKeepTheirCounts(String maze, String query, int cost, int expanded, Api api) throws IOException {
        api.searchFile(query, new ClassPathResource("mazes/" + maze).getContentAsString(UTF_8))
                .has("cost: %d, stats: {expanded: %d}".formatted(cost, expanded));
    }

    @Test
    void aDearCellHidesNoBetterTour(Api api) {
        api.search("layout: ['###S%s', '###~%1$s', 'G..%s'], legend: [{symbol: '~', cost: 1e11}], problem: 'tour'"
                        .formatted("#".repeat(20), "G".repeat(21)))
                .has("cost: 100000000027");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "closest_goal", "bfs", "ids", "astar", "greedy"})
    void withNoFoodLeftTheTourIsDone(String algorithm, Api api) {
        for (boolean closed : new boolean[] {false, true}) {
            api.search("layout: ['%%%%', '%P %', '%%%%'], problem: 'food', simplify: 'smooth', algorithm: '" + algorithm
                            + "', returnToStart: " + closed)
                    .has("status: 'found', cost: 0, actions: [], visits: []");
        }
    }

    @Test
    void closestGoalFollowsTheCoursesConvention(Api api) {
        String room = "layout: ['S..', '...', '..G'], problem: 'tour', convention: 'berkeley', algorithm: ";
        assertThat(api.search(room + "'closest_goal'")
                        .has("cost: 4, stats: {generated: 13}")
                        .json()
                        .get("path"))
                .isEqualTo(api.search(room + "'bfs'").json().get("path"));
    }

    @Test
    void effortLiesBetweenNoneAndAHundredfold(Api api) {
        assertThat(api.search("mazeId: 'dots', effort: 0")
                        .ok()
                        .json()
                        .get("cost")
                        .asInt())
                .isBetween(99, 111);
        api.search("mazeId: 'dots', effort: 101").blaming("effort");
    }
}
