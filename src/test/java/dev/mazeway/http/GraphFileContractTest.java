package dev.mazeway.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import org.junit.jupiter.api.Test;

/** A file as the body of a request about a graph. */
@Contract
class GraphFileContractTest {
    private static final String ROADS = "from,to,km\nA,B,2\nC,B,3\n";

    @Test
    void everyEndpointTakesAFileAndBareNames(Api api) {
        api.post("/api/graphs/search?directed=false&start=A&goal=C", "text/csv", ROADS)
                .has("cost: 5");
        api.post("/api/graphs/matrix?directed=false&from=A&to=B&to=C", "text/csv", ROADS)
                .has("costs: [[2, 5]]");
        String agents = URLEncoder.encode("[{\"start\": \"A\", \"goal\": \"B\"}]", UTF_8);
        api.post("/api/graphs/fleet?directed=true&costColumn=none&agents=" + agents, "text/csv", ROADS)
                .ok();
    }

    @Test
    void aFileHasTheIdOfTheSameGraphInJson(Api api) {
        Reply json = api.ask(
                "/api/graphs", "directed: true, edges: [{from: 'A', to: 'B', cost: 2}, {from: 'C', to: 'B', cost: 3}]");
        assertThat(api.post("/api/graphs?directed=true", "text/csv", ROADS).ok().json())
                .isEqualTo(json.ok().json());
    }

    @Test
    void aRefusalHasReadings(Api api) {
        Reply reply = api.post("/api/graphs", "text/csv", ROADS).refused(400, "invalid_graph");
        assertThat(reply.json().required("readings").findValuesAsString("directed"))
                .containsExactly("false", "true");
    }

    @Test
    void aFormatThatIsNotReadIsNamedWhateverItsMediaType(Api api) {
        api.post("/api/graphs", Api.JSON, "{\"nodes\": [], \"links\": []}")
                .refused(400, "invalid_graph")
                .saying("GraphML");
        api.post("/api/graphs", "application/zip", "PK\3\4")
                .refused(400, "invalid_graph")
                .saying("CSV");
    }

    @Test
    void theOptionsOfAFileAreRefusedWithoutOne(Api api) {
        api.ask("/api/graphs", "directed: true, edges: [{from: 'A', to: 'B'}], skipRows: 1")
                .blaming("skipRows");
        api.ask("/api/graphs", "graphId: 'romania', costColumn: 'none'").blaming("costColumn");
    }
}
