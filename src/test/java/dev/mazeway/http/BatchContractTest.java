package dev.mazeway.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Many searches in one request. */
@Contract
class BatchContractTest {
    static Reply batch(Api api, String fields) {
        return api.post(
                "/api/search/batch", Api.JSON, Api.json("{" + fields + "}").toString());
    }

    /** For each result its cost, else the code of its error, else its status. */
    static List<String> outcomes(Reply reply) {
        return reply.ok()
                .json()
                .required("results")
                .valueStream()
                .map(BatchContractTest::outcome)
                .toList();
    }

    private static String outcome(JsonNode result) {
        if (result.has("cost")) {
            return String.valueOf(result.get("cost").intValue());
        }
        return (result.has("error") ? result.at("/error/code") : result.get("status")).stringValue();
    }

    @Test
    void resultsComeInOrder(Api api) {
        String queries = IntStream.range(0, 500)
                .mapToObj(x -> "{goal: {x: %d, y: 0}}".formatted(x))
                .collect(Collectors.joining(", "));
        Reply reply =
                batch(api, "layout: ['S%s'], includePath: false, queries: [%s]".formatted(".".repeat(499), queries));
        assertThat(outcomes(reply))
                .isEqualTo(IntStream.range(0, 500).mapToObj(String::valueOf).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            algorithm: 'dfs', includeTrace: true
            algorithm: 'jps', diagonal: 'both_sides_open', simplify: 'smooth'
            algorithm: 'astar', maxExpansions: 5, partial: true
            yAxis: 'up', agentSize: 2, turnCost: 2, heading: 'West', includePath: false
            problem: 'corners', returnToStart: true
            """)
    void aResultIsTheReplyOfASingleSearch(String fields, Api api) {
        JsonNode single = api.search("mazeId: 'rooms', " + fields).timeless();
        ((ObjectNode) single).remove("mazeId");
        for (String shape : List.of("%s, queries: [{}]", "queries: [{%s}]")) {
            JsonNode result = batch(api, "mazeId: 'rooms', " + shape.formatted(fields))
                    .ok()
                    .json()
                    .at("/results/0");
            ((ObjectNode) result.required("stats")).remove("elapsedMicros");
            assertThat(result).isEqualTo(single);
        }
    }

    @Test
    void aQueryOverridesSharedFieldsButAddsToBlocked(Api api) {
        Reply reply = batch(api, """
                layout: ['...', '...'], starts: [{x: 0, y: 0}], goal: {x: 2, y: 0}, blocked: [{x: 1, y: 0}], turnCost: 10,
                queries: [{}, {turnCost: 0}, {start: {x: 2, y: 1}}, {goals: [{x: 0, y: 1}]},
                          {blocked: [{x: 1, y: 1}]}, {blocked: [], turnCost: null}]""");
        assertThat(outcomes(reply)).containsExactly("24", "4", "1", "1", "unreachable", "24");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {goal: {x: 9, y: 0}}                         | out_of_bounds
            {start: {x: 2, y: 0}}                        | start_blocked
            {goal: {x: 2, y: 0}}                         | goal_blocked
            {algorithm: 'jps'}                           | unsupported
            {algorithm: 'dls'}                           | invalid_field
            {algorithm: 'quickest'}                      | invalid_field
            {agentSize: [1, {x: []}], turnCost: 1}       | invalid_field
            {goals: [{x: 0, y: 0}, {x: 'one', y: 0}]}    | invalid_field
            {agentSize: 0}                               | invalid_field
            {speed: {of: [1]}, turnCost: 1}              | invalid_field
            {goal: {x: 0, y: 0}, goals: [{x: 0, y: 0}]}  | invalid_field
            {layout: ['SG']}                             | invalid_field
            {offset: {x: 1, y: 1}}                       | invalid_field
            {mazeId: 'rooms'}                            | invalid_field
            {timeoutMillis: 5}                           | invalid_field
            {queries: [{}]}                              | invalid_field
            """)
    void aWrongQuerySpoilsOnlyItsOwnResult(String query, String code, Api api) {
        Reply reply = batch(api, "layout: ['SG#'], queries: [%s, {}, %1$s, {}]".formatted(query));
        assertThat(outcomes(reply)).containsExactly(code, "1", code, "1");
        assertThat(reply.json().at("/results/0/status").stringValue()).isEqualTo("error");
        assertThat(reply.json().at("/results/0/error/detail").stringValue())
                .isNotBlank()
                .doesNotContainPattern("Exception|java\\.|dev\\.mazeway");
    }

    @Test
    void aWrongBatchIsRefusedWhole(Api api) {
        batch(api, "layout: ['SG']").blaming("queries");
        batch(api, "layout: ['SG'], queries: []").blaming("queries");
        batch(api, "layout: ['SG'], queries: [{}, 7]").blaming("queries[1]");
        batch(api, "layout: ['SG'], agentSize: 0, queries: [{}]").blaming("agentSize");
        batch(api, "layout: ['S?G'], queries: [{}]").refused(400, "invalid_maze");
    }

    @Test
    void theResendRuleHolds(Api api) {
        batch(api, "mazeId: 'gone', queries: [{}]").refused(404, "maze_not_found");
        String id = KeptMazeContractTest.idOf(batch(api, "mazeId: 'gone', layout: ['G.....S'], queries: [{}]"));
        assertThat(outcomes(batch(api, "mazeId: '%s', queries: [{}]".formatted(id))))
                .containsExactly("6");
    }

    @Test
    void oneTimeoutCoversAllQueries(Api api) {
        // Each of these would deepen for minutes, so the quick last query comes too late on any number of cores.
        String field = ("'" + ".".repeat(300) + "',").repeat(299) + "'" + ".".repeat(299) + "G'";
        Reply reply = batch(api, """
                layout: [%s], start: {x: 0, y: 0}, algorithm: 'ids', timeoutMillis: 50,
                queries: [%s {goal: {x: 1, y: 0}}]""".formatted(field, "{},".repeat(1000)));
        assertThat(outcomes(reply)).hasSize(1001).containsOnly("over_budget");
        assertThat(reply.json().findValuesAsString("budget")).containsOnly("time");
    }
}
