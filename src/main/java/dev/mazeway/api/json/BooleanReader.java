package dev.mazeway.api.json;

import dev.mazeway.maze.Names;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;

/** True and false, and nothing that merely suggests them. */
final class BooleanReader extends ValueReader<Boolean> {
    BooleanReader() {
        super("true or false");
    }

    @Override
    Boolean read(JsonParser json, DeserializationContext context) {
        if (!json.currentToken().isBoolean()) {
            throw mismatch();
        }
        return json.getBooleanValue();
    }

    @Override
    Boolean parse(JsonParser json, DeserializationContext context) {
        return switch (Names.fold(json.getString())) {
            case "true" -> true;
            case "false" -> false;
            default -> throw mismatch();
        };
    }
}
