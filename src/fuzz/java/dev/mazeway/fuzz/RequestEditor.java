package dev.mazeway.fuzz;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Edits a request along its schema. Changed bytes alone would seldom leave valid JSON, and so would never reach a search.
 *
 * @param document the service's OpenAPI document
 * @param texts the strings to choose from, such as the names of the example's nodes
 */
record RequestEditor(JsonNode document, List<String> texts, FuzzedDataProvider choices) {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final double[] EXTREMES = {
        -1, -0.0, 0.1, 1e-12, 1e-320, 1.5, 64, 1000, 1e6, 1e9, 1e12, 1e308, Integer.MAX_VALUE, Integer.MIN_VALUE
    };

    /** Adds, replaces or removes one value somewhere in an object or a list. */
    void edit(JsonNode value, JsonNode reference) {
        JsonNode schema = resolve(reference);
        if (value instanceof ObjectNode object && schema.has("properties")) {
            String name = choices.pickValue(
                    choices.consumeBoolean() && !object.isEmpty()
                            ? object.propertyNames()
                            : schema.get("properties").propertyNames());
            JsonNode field = schema.get("properties").path(name);
            if (object.path(name).isContainer() && !isRare()) {
                edit(object.get(name), field);
            } else if (isRare()) {
                object.remove(name);
            } else {
                object.set(name, generate(field));
            }
        } else if (value instanceof ArrayNode list && !list.isEmpty()) {
            int index = choices.consumeInt(0, list.size() - 1);
            switch (choices.consumeInt(0, 5)) {
                case 0 -> list.remove(index);
                case 1 -> list.add(list.get(index).deepCopy());
                case 2 -> list.add(generate(schema.path("items")));
                case 3 -> list.set(index, generate(schema.path("items")));
                default -> edit(list.get(index), schema.path("items"));
            }
        }
    }

    private JsonNode generate(JsonNode reference) {
        JsonNode schema = resolve(reference);
        if (schema.has("enum")) {
            return choices.pickValue(schema.get("enum").values());
        }
        return switch (schema.path("type").asString("object")) {
            case "boolean" -> JSON.booleanNode(choices.consumeBoolean());
            case "integer", "number" ->
                isRare() ? JSON.numberNode(choices.pickValue(EXTREMES)) : JSON.numberNode(choices.consumeInt(0, 5));
            case "string" -> JSON.stringNode(isRare() ? choices.consumeString(8) : choices.pickValue(texts));
            case "array" -> {
                ArrayNode list = JSON.arrayNode();
                for (int left = choices.consumeInt(0, 3); left > 0; left--) {
                    list.add(generate(schema.path("items")));
                }
                yield list;
            }
            default -> {
                ObjectNode object = JSON.objectNode();
                schema.path("properties").forEachEntry((name, field) -> {
                    if (List.of("x", "y", "from", "to").contains(name) ? !isRare() : isRare()) {
                        object.set(name, generate(field));
                    }
                });
                yield object;
            }
        };
    }

    private JsonNode resolve(JsonNode schema) {
        return schema.has("$ref") ? document.at(schema.get("$ref").asString().substring(1)) : schema;
    }

    /** It is false once the fuzzer's bytes are used up, so that every value ends. */
    private boolean isRare() {
        return choices.consumeInt(0, 5) == 5;
    }
}
