package dev.mazeway.api.json;

import dev.mazeway.maze.Refusal;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;

/** Binds an object, or keeps the reason why not and skips what is left of it. Broken JSON still fails the whole request. */
final class AttemptReader extends ValueReader<Attempt<Object>> {
    private final JavaType type;

    AttemptReader(JavaType type) {
        super("an object");
        this.type = type;
    }

    @Override
    Attempt<Object> read(JsonParser json, DeserializationContext context) {
        if (!json.isExpectedStartObjectToken()) {
            throw mismatch();
        }
        int depth = json.streamReadContext().getNestingDepth();
        context.setAttribute(IN_BATCH, true);
        try {
            Object value = context.readValue(json, type);
            return new Attempt<>(() -> value);
        } catch (DatabindException wrong) {
            while (json.streamReadContext().getNestingDepth() >= depth) {
                json.nextToken();
            }
            Refusal refusal = JsonErrors.explain(wrong);
            return new Attempt<>(() -> {
                throw refusal;
            });
        } finally {
            context.setAttribute(IN_BATCH, null);
        }
    }
}
