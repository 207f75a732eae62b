package dev.mazeway.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;

@Contract
class OpenApiContractTest {
    private JsonNode document;

    @BeforeEach
    void fetchDocument(Api api) {
        document = api.get("/v3/api-docs").ok().json();
    }

    @Test
    void swaggerUiAndHealthAreServed(Api api) {
        String page = api.get("/swagger-ui.html").header("Location");
        assertThat(api.get(page).ok().text()).contains("swagger-ui");
        api.get("/actuator/health").has("status: 'UP'");
    }

    @Test
    void searchComesFirstAndNeedsNoKey() {
        assertThat(document.required("paths").propertyNames()).first().isEqualTo(Api.SEARCH);
        assertThat(document.requiredAt("/tags/0/name").stringValue()).isEqualTo("Search");
        assertThat(document.findValues("security")).isEmpty();
        assertThat(document.findValues("securitySchemes")).isEmpty();
    }

    @Test
    void everyOptionForAFileHasABox() {
        assertThat(posts()).allSatisfy((path, post) -> {
            if (path.startsWith("/api/graphs")) {
                assertThat(post.required("parameters").findValuesAsString("name"))
                        .as(path)
                        .contains("directed")
                        .endsWith("costColumn", "skipRows", "skipColumns", "noEdge");
            } else if (post.at("/requestBody/content").has("application/octet-stream")) {
                assertThat(post.required("parameters").findValuesAsString("name"))
                        .as(path)
                        .contains(
                                "format",
                                "legend",
                                "spaced",
                                "skipRows",
                                "skipFooter",
                                "skipColumns",
                                "cells",
                                "wallTiles",
                                "floorTiles",
                                "cellSize",
                                "threshold",
                                "invert",
                                "margin",
                                "gridLines",
                                "wallLayers",
                                "floorLayers",
                                "wallProperty",
                                "tileCosts");
            }
        });
    }

    @Test
    void everyPrefilledTextRuns(Api api) {
        Map<String, JsonNode> texts = new TreeMap<>();
        posts().forEach((path, post) ->
                post.at("/requestBody/content").optional("text/plain").ifPresent(body -> texts.put(path, body)));
        assertThat(texts).containsKey(Api.SEARCH);
        texts.forEach((path, body) -> api.post(
                        path, "text/plain", body.required("example").stringValue())
                .ok());
    }

    @Test
    void everyFieldIsDescribed() {
        Map<String, String> descriptions = new TreeMap<>();
        document.requiredAt("/components/schemas")
                .forEachEntry((type, schema) -> schema.path("properties")
                        .forEachEntry((name, field) -> descriptions.put(type + "." + name, description(field))));
        assertThat(descriptions)
                .isNotEmpty()
                .allSatisfy((field, text) -> assertThat(text).as(field).isNotBlank());
    }

    @Test
    void aJsonReplyHasASchemaOfItsOwnAndADrawingIsText() {
        assertThat(posts())
                .allSatisfy((path, post) -> post.requiredAt("/responses/200/content")
                        .forEachEntry((type, body) -> assertThat(resolve(body.required("schema"))
                                        .path("type")
                                        .asString("object"))
                                .as("%s %s", path, type)
                                .isEqualTo(type.equals(Api.JSON) ? "object" : "string")));
    }

    @Test
    void everyReferenceResolves() {
        assertThat(document.findValues("$ref"))
                .isNotEmpty()
                .allMatch(ref -> document.at(ref.stringValue().substring(1)).isObject());
    }

    @Test
    void queryParametersAreDescribedAndStartEmpty() {
        assertThat(posts().get(Api.SEARCH).required("parameters").values())
                .isNotEmpty()
                .allSatisfy(entry -> {
                    JsonNode parameter = resolve(entry);
                    assertThat(description(parameter)).as("%s", parameter).isNotBlank();
                    // Swagger UI would send a filled-in parameter along with a JSON body.
                    assertThat(parameter.findValues("example")).isEmpty();
                    assertThat(parameter.findValues("default")).isEmpty();
                });
    }

    @Test
    void everyPostHasExamplesAndDocumentsItsErrors() {
        assertThat(posts()).containsKey(Api.SEARCH).allSatisfy((path, post) -> {
            assertThat(post.at("/requestBody/content/application~1json/examples")
                            .values())
                    .as(path)
                    .isNotEmpty();
            for (String status : List.of("400", "413", "415")) {
                assertThat(resolve(post.path("responses").path(status))
                                .path("content")
                                .propertyNames())
                        .as("%s %s", path, status)
                        .containsExactly("application/problem+json");
            }
        });
    }

    @TestFactory
    List<DynamicTest> everyNamedExampleRuns(Api api) {
        List<DynamicTest> tests = new ArrayList<>();
        posts().forEach((path, post) -> post.requiredAt("/requestBody/content")
                .forEachEntry((type, body) -> body.path("examples")
                        .forEachEntry((name, example) -> tests.add(dynamicTest(
                                path + " " + name,
                                () -> api.post(path, type, value(example)).ok())))));
        assertThat(tests).hasSizeGreaterThanOrEqualTo(3);
        return tests;
    }

    private Map<String, JsonNode> posts() {
        Map<String, JsonNode> posts = new TreeMap<>();
        document.required("paths")
                .forEachEntry((path, item) -> item.optional("post").ifPresent(post -> posts.put(path, post)));
        return posts;
    }

    private String value(JsonNode example) {
        JsonNode value = resolve(example).required("value");
        return value.isString() ? value.stringValue() : value.toString();
    }

    private String description(JsonNode node) {
        return (node.has("description") ? node : resolve(node))
                .path("description")
                .asString("");
    }

    private JsonNode resolve(JsonNode node) {
        return node.has("$ref")
                ? document.requiredAt(node.get("$ref").stringValue().substring(1))
                : node;
    }

    @Test
    void theFieldsThatEveryoneNeedsComeFirstAndThoseForFilesLast() {
        assertThat(List.copyOf(document.requiredAt("/components/schemas/SearchRequest/properties")
                        .propertyNames()))
                .startsWith("layout", "start", "goal", "algorithm")
                .endsWith("tileCosts");
    }

    @Test
    void aGraphIsOfferedOnlyWhatItSupports() {
        assertThat(document.requiredAt("/components/schemas/GraphSearchRequest").toString())
                .doesNotContain("jps", "corners", "waypoints", "maze");
        assertThat(document.requiredAt("/components/schemas/SearchRequest/properties/algorithm/enum")
                        .toString())
                .contains("jps");
    }
}
