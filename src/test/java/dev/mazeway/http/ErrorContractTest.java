package dev.mazeway.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Contract
class ErrorContractTest {
    private static final String MAZE = "layout: ['S.#', '..G']";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            algoritm: 'bfs'                             | algoritm
            algorithm: 'quickest'                       | algorithm
            algorithm: ['bfs']                          | algorithm
            algorithm: 'dls'                            | depthLimit
            algorithm: 'dls', depthLimit: -1            | depthLimit
            algorithm: 'dls', depthLimit: 3.7           | depthLimit
            algorithm: 'bfs', depthLimit: 3             | depthLimit
            heuristic: 'psychic'                        | heuristic
            heuristicWeight: 0.5                        | heuristicWeight
            heuristicWeight: 1001                       | heuristicWeight
            heuristicWeight: 'NaN'                      | heuristicWeight
            diagonal: 'sometimes'                       | diagonal
            diagonal: 'always', diagonalCost: 0.9       | diagonalCost
            diagonal: 'always', diagonalCost: 2.1       | diagonalCost
            format: 'ascii'                             | format
            problem: 'riddle'                           | problem
            yAxis: 'left'                               | yAxis
            maxExpansions: 0                            | maxExpansions
            timeoutMillis: 0                            | timeoutMillis
            timeoutMillis: 60001                        | timeoutMillis
            includePath: 2                              | includePath
            start: {x: 0}                               | start
            start: {x: 0.5, y: 0}                       | start
            start: {x: 0, y: 0, z: 0}                   | start
            start: {x: 0, y: 0}, starts: [{x: 1, y: 0}] | start
            goals: [null]                               | goals
            legend: [null]                              | legend
            legend: [{cost: 2}]                         | legend
            legend: [{symbol: 'ab'}]                    | legend
            legend: [{symbol: '~', cost: 0}]            | legend
            legend: [{symbol: '~', cost: 1e13}]         | legend
            legend: [{symbol: '~', role: 'door'}]       | legend
            """)
    void aBadFieldIsNamed(String fields, String culprit, Api api) {
        api.search(MAZE + ", " + fields).blaming(culprit);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            algoritm=bfs                | algoritm
            algorithm=bfs&algorithm=dfs | algorithm
            start=1                     | start
            goal=a,b                    | goal
            maxExpansions=many          | maxExpansions
            includeTrace=perhaps        | includeTrace
            legend=%5B%7B               | legend
            """)
    void aBadQueryParameterIsNamed(String query, String culprit, Api api) {
        api.searchFile(query, "S.G").blaming(culprit);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            algorithm: 'bfs'                        | invalid_field
            layout: []                              | invalid_field
            layout: 7                               | invalid_field
            layout: ['SG'], grid: [[0, 0]]          | invalid_field
            grid: [[0, 0.5]]                        | invalid_field
            grid: [[0, null]]                       | invalid_field
            layout: ['..G']                         | no_start
            layout: ['S..']                         | no_goal
            layout: ['S#G'], start: {x: 1, y: 0}    | start_blocked
            layout: ['S#G'], goal: {x: 1, y: 0}     | goal_blocked
            layout: ['S.G'], start: {x: -1, y: 0}   | out_of_bounds
            layout: ['S.G'], goal: {x: 3, y: 0}     | out_of_bounds
            """)
    void eachMistakeHasItsCode(String fields, String code, Api api) {
        api.search(fields).refused(400, code);
    }

    @Test
    void aWrongNameIsAnsweredWithTheRightOnes(Api api) {
        api.search(MAZE + ", algorithm: 'quickest'").saying("bfs", "astar");
        api.search(MAZE + ", algoritm: 'bfs'").saying("algorithm");
    }

    @Test
    void swappedCoordinatesArePointedOut(Api api) {
        assertThat(api.search(MAZE + ", goal: {x: 1, y: 2}")
                        .refused(400, "out_of_bounds")
                        .text())
                .containsIgnoringCase("swap");
        assertThat(api.search(MAZE + ", goal: {x: 9, y: 9}")
                        .refused(400, "out_of_bounds")
                        .text())
                .doesNotContainIgnoringCase("swap");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{", "S.G", "{'layout': ['SG']}", "{\"layout\": [\"SG\"],}", "{\"layout\": [\"SG\"]} more"})
    void brokenJson(String body, Api api) {
        api.post(Api.SEARCH, Api.JSON, body).refused(400, "malformed_json");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[]",
                "{\"layout\": [\"SG\"], \"layout\": [\"S.G\"]}",
                "{\"layout\": [\"SG\", null]}",
                "{\"layout\": [\"SG\"], \"start\": {\"x\": 4294967296, \"y\": 0}}",
                "{\"costs\": [[1, 1e999]], \"start\": {\"x\": 0, \"y\": 0}, \"goal\": {\"x\": 1, \"y\": 0}}"
            })
    void oddJsonIsTheCallersMistake(String body, Api api) {
        Reply reply = api.post(Api.SEARCH, Api.JSON, body);
        String code = reply.json().path("code").asString();
        assertThat(code).as(reply.text()).isIn("malformed_json", "invalid_field", "invalid_maze");
        reply.refused(400, code);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            {"layout": ["SG"], "algorithm": bfs}          | bfs' is no JSON value
            {"layout": ["SG"], "includePath": True}       | True' is no JSON value
            {"layout": ["SG"], "turnCost": NaN}           | NaN' is no JSON value
            {"layout": ["SG"], "turnCost": -Infinity}     | -Infinity' is no JSON value
            {"layout": ["S\\.G"]}                         | backslash
            {"layout": ["S\tG"]}                          | a tab as
            {"layout": ["SG"] /* maze */}                 | no comments
            {"layout": [“SG”]}                            | straight double quotes and ordinary blanks
            ```json {"layout": ["SG"]}                    | Markdown fence
            {"layout": ["SG"],}                           | trailing comma
            {"layout": ["SG"] "algorithm": "bfs"}         | missing or trailing comma
            """)
    void brokenJsonIsToldItsCause(String body, String advice, Api api) {
        api.post(Api.SEARCH, Api.JSON, body).refused(400, "malformed_json").saying(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"layout": ["SG"], "algorithm": null, "algorithm": "bfs"}          | algorithm
            {"layout": ["SG"], "start": {"x": 0, "x": 1, "y": 0}}              | start.x
            {"layout": ["SG"], "legend": [{"symbol": "a", "symbol": "b"}]}     | legend[0].symbol
            """)
    void aRepeatedFieldIsNamed(String body, String field, Api api) {
        api.post(Api.SEARCH, Api.JSON, body).blaming(field).saying("more than once");
    }

    @Test
    void anEmptyFileIsSaidToBeEmpty(Api api) {
        api.post(Api.SEARCH, "text/plain", "").refused(400, "invalid_maze").saying("empty");
    }

    @Test
    void parametersOfTheContentTypeAreIgnored(Api api) {
        api.post(Api.SEARCH, "text/plain; charset=binary", "S.G").has("cost: 2");
    }

    @Test
    void curlsDefaultTypeIsAnsweredWithTheOnesThatWork(Api api) {
        api.post(Api.SEARCH, "application/x-www-form-urlencoded", "%%%%\n%P.%\n%%%%")
                .refused(415, "unsupported_media_type")
                .saying("application/json", "text/plain");
    }

    @Test
    void mistakesOfHttpAreProblemsToo(Api api) {
        api.get("/api/nowhere").refused(404, "not_found");
        assertThat(api.get(Api.SEARCH).refused(405, "method_not_allowed").header("Allow"))
                .contains("POST");
        api.withHeader("Accept", "application/pdf").search(MAZE).refused(406, "not_acceptable");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text/plain", "image/svg+xml", "text/html, */*;q=0.1"})
    void anErrorIsAProblemWhateverWasAccepted(String accept, Api api) {
        api.withHeader("Accept", accept).search("layout: ['S..']").refused(400, "no_goal");
    }

    @Test
    void theDefaultLimitsHold(Api api) {
        api.searchFile("", "S" + ".".repeat(16_382) + "G").has("cost: 16383");
        api.searchFile("", "S" + ".".repeat(16_383) + "G").refused(413, "too_large");
        api.searchFile("", (".".repeat(2048) + "\n").repeat(2049)).refused(413, "too_large");
        api.post(Api.SEARCH, "text/plain", new byte[(32 << 20) + 1])
                .refused(413, "too_large")
                .saying("body-size");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        layout: ['SG'], algoritm: 'bfs'               | try algorithm
        layout: ['SG'], max_expansions: 3             | try maxExpansions
        layout: ['SG'], timeout: 3                    | try timeoutMillis
        layout: ['SG'], colour: 3                     | /swagger-ui.html
        layout: ['SG'], legend: [{symbol: 'x', z: 1}] | passable
        maze: ['SG']                                  | layout
        edges: [], directed: true                     | /api/graphs/search
        layout: ['SG'], queries: [{}]                 | /api/search/batch
        """)
    void anUnknownFieldGetsAShortHint(String fields, String hint, Api api) {
        Reply reply = api.search(fields).refused(400, "invalid_field").saying(hint);
        assertThat(reply.json().required("detail").stringValue()).hasSizeLessThan(300);
    }

    @Test
    void adviceNamesOnlyWhatTheCallerCanUse(Api api) {
        String toAWall = "layout: ['S#'], goal: {x: 1, y: 0}";
        api.search(toAWall).saying("beside");
        assertThat(api.distances(toAWall).refused(400, "goal_blocked").text()).doesNotContain("goalRadius");
        assertThat(api.search("layout: ['SG'], includeSteps: true")
                        .refused(400, "unsupported")
                        .saying("algorithm", "bfs")
                        .text())
                .doesNotContain("auto", "problem");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"name\": \"A\", \"name\": \"A\", \"name\": \"A\"",
                "\"x\": null, \"x\": 1, \"y\": 0",
                "\"name\": \"A\", \"name\": null"
            })
    void aPointRepeatsNoField(String fields, Api api) {
        api.post(Api.SEARCH, Api.JSON, "{\"layout\": [\"S.\"], \"goal\": {" + fields + "}}")
                .blaming("goal")
                .saying("more than once");
    }

    @Test
    void aRepeatedFieldOfAnOffsetIsNamed(Api api) {
        api.post(Api.SEARCH, Api.JSON, "{\"layout\": [\"SG\"], \"offset\": {\"x\": 1, \"x\": 2, \"y\": 1}}")
                .blaming("offset.x");
    }

    @Test
    void aPictureWithAnImpossibleMaxvalIsDamaged(Api api) {
        api.searchFile("", "P2\n3 1\n70000\n0 0 0\n")
                .refused(400, "invalid_maze")
                .saying("maxval");
    }

    @Test
    void theSummaryHasTheCauseWithoutTheAdvice(Api api) {
        Reply reply = api.searchFile("", "Level 4\nS?G\n.?.")
                .refused(400, "invalid_maze")
                .saying("legend");
        assertThat(reply.json().required("summary").stringValue())
                .contains("'Level 4'", "'?'")
                .doesNotContain("legend");
    }
}
