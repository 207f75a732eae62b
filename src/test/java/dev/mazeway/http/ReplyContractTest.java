package dev.mazeway.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import tools.jackson.databind.node.ObjectNode;

@Contract
class ReplyContractTest {
    private static final String HOOK = "layout: ['%%%%', '%P %', '%% %', '%. %', '%%%%'], algorithm: 'bfs'";

    @Test
    void aPathComesWithItsActionsAndStatistics(Api api) {
        Reply reply = api.search(HOOK).has("""
                        status: 'found', format: 'pacman', problem: 'path', algorithm: 'bfs', optimal: true, cost: 4,
                        actions: ['East', 'South', 'South', 'West'],
                        path: [{x: 1, y: 1}, {x: 2, y: 1}, {x: 2, y: 2}, {x: 2, y: 3}, {x: 1, y: 3}],
                        stats: {expanded: 4, generated: 5, maxFrontier: 1}""").lacks("heuristic", "budget", "trace");
        assertThat(reply.json().requiredAt("/stats/elapsedMicros").doubleValue())
                .isNotNegative();
        assertThat(reply.text()).doesNotContain("null");
    }

    @Test
    void noPathIsAnAnswer(Api api) {
        api.search("layout: ['S#G']")
                .has("status: 'unreachable', optimal: false, actions: [], path: []")
                .lacks("cost");
    }

    @Test
    void aStartOnAGoalNeedsNoAction(Api api) {
        api.search("layout: ['S.'], goal: {x: 0, y: 0}")
                .has("status: 'found', cost: 0, actions: [], path: [{x: 0, y: 0}], stats: {expanded: 0}");
    }

    @Test
    void thePathCanBeLeftOut(Api api) {
        api.search("layout: ['S.G'], includePath: false")
                .has("actions: ['East', 'East']")
                .lacks("path");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bfs", "dfs", "ids", "ucs", "greedy", "astar", "auto"})
    void askingForTheTraceChangesNothingElse(String algorithm, Api api) {
        String fields = "layout: ['S...', '.##.', '...G'], algorithm: '" + algorithm + "'";
        Reply traced = api.search(fields + ", includeTrace: true");
        traced.has("stats: {expanded: " + traced.cells("trace").size() + "}");
        ObjectNode rest = ((ObjectNode) traced.timeless()).without("trace").without("traceTruncated");
        assertThat(api.search(fields).timeless()).isEqualTo(rest);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            */*                                 | application/json
            text/plain                          | text/plain
            image/svg+xml                       | image/svg+xml
            text/plain, application/json        | application/json
            application/json, text/plain, */*   | application/json
            text/plain, */*                     | application/json
            text/plain, */*;q=0.5               | text/plain
            application/json;q=0.2, image/*     | image/svg+xml
            text/html, */*;q=0.8                | application/json
            """)
    void theReplyIsJsonUnlessAnotherTypeRanksHigher(String accept, String type, Api api) {
        assertThat(api.withHeader("Accept", accept).search(HOOK).ok().header("Content-Type"))
                .startsWith(type);
    }

    @Test
    void theDrawingShowsThePathAndStatistics(Api api) {
        Api text = api.withHeader("Accept", "text/plain");
        String maze = "layout: ['S.....G', '#######'], algorithm: 'bfs'";
        assertThat(text.search(maze).ok().text())
                .contains("#######", "found", "expanded")
                .doesNotContain(".....");
        assertThat(text.search(maze + ", maxExpansions: 1").ok().text()).contains("over_budget");
    }

    @Test
    void thePictureIsWellFormedWhateverTheSymbols(Api api) throws Exception {
        Reply reply = api.withHeader("Accept", "image/svg+xml")
                .search("layout: ['S<&G'], legend: [{symbol: '<', cost: 2}, {symbol: '&', cost: 3}]");
        Document picture = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(reply.ok().text())));
        assertThat(picture.getDocumentElement().getLocalName()).isEqualTo("svg");
        assertThat(picture.getDocumentElement().getNamespaceURI()).isEqualTo("http://www.w3.org/2000/svg");
    }
}
