package dev.mazeway.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.oracle.Cell;
import java.net.http.HttpResponse;
import java.util.Comparator;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A response, and what tests ask of one. */
record Reply(HttpResponse<String> response) {
    /** 3 and 3.0 are the same number. */
    private static final Comparator<JsonNode> BY_VALUE = (a, b) ->
            a.isNumber() && b.isNumber() ? Double.compare(a.doubleValue(), b.doubleValue()) : a.equals(b) ? 0 : 1;

    int status() {
        return response.statusCode();
    }

    String header(String name) {
        return response.headers().firstValue(name).orElse(null);
    }

    String text() {
        return response.body();
    }

    JsonNode json() {
        return JsonMapper.shared().readTree(text());
    }

    List<String> actions() {
        return json().required("actions")
                .valueStream()
                .map(JsonNode::stringValue)
                .toList();
    }

    List<Cell> cells(String field) {
        return json().required(field)
                .valueStream()
                .map(point -> new Cell(
                        point.required("x").intValue(), point.required("y").intValue()))
                .toList();
    }

    /** The answer, less the one figure that varies. */
    JsonNode timeless() {
        JsonNode answer = ok().json();
        ((ObjectNode) answer.required("stats")).remove("elapsedMicros");
        return answer;
    }

    Reply ok() {
        assertThat(status()).as(text()).isEqualTo(200);
        return this;
    }

    /** Asserts an answer that holds these fields, written as for {@link Api#search}. Others may stand beside them. */
    Reply has(String fields) {
        assertHolds(ok().json(), Api.json("{" + fields + "}"));
        return this;
    }

    Reply lacks(String... fields) {
        assertThat(ok().json().propertyNames()).doesNotContain(fields);
        return this;
    }

    /** Asserts a problem document that is fit to show to a caller. */
    Reply refused(int status, String code) {
        assertThat(status()).as(text()).isEqualTo(status);
        assertThat(header("Content-Type")).startsWith("application/problem+json");
        assertHolds(json(), Api.json("{status: %d, code: '%s'}".formatted(status, code)));
        assertThat(json().required("detail").stringValue()).isNotBlank();
        assertThat(text()).doesNotContainPattern("Exception|java\\.|jackson|springframework|dev\\.mazeway");
        return this;
    }

    Reply saying(String... words) {
        assertThat(json().required("detail").stringValue()).contains(words);
        return this;
    }

    Reply blaming(String field) {
        refused(400, "invalid_field");
        assertThat(json().path("errors").values()).as(text()).anySatisfy(error -> {
            assertThat(error.required("field").stringValue()).startsWith(field);
            assertThat(error.required("message").stringValue()).isNotBlank();
        });
        return this;
    }

    private void assertHolds(JsonNode actual, JsonNode expected) {
        expected.forEachEntry((name, value) -> {
            if (value.isObject()) {
                assertHolds(actual.path(name), value);
            } else {
                assertThat(value.equals(BY_VALUE, actual.path(name)))
                        .withFailMessage(() -> "Expected %s to be %s in %s".formatted(name, value, text()))
                        .isTrue();
            }
        });
    }
}
