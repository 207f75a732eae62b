package dev.mazeway.api.json;

import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.Refusal;
import dev.mazeway.service.Limits;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Map;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Turns a JSON body or a query string into a request object, by one set of rules. */
@Component
public class Binder {
    /** The one query parameter whose value is itself JSON. */
    private static final String LEGEND = "legend";

    private final JsonMapper mapper;

    private final SizeLimits size;

    Binder(Limits limits) {
        this.size = limits.size();
        JsonFactory factory = JsonFactory.builder()
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(size.longestLayout())
                        .build())
                .build();
        this.mapper = JsonMapper.builder(factory)
                .enable(
                        DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .withCoercionConfigDefaults(
                        coercion -> coercion.setCoercion(CoercionInputShape.EmptyString, CoercionAction.AsNull)
                                .setCoercion(CoercionInputShape.EmptyArray, CoercionAction.AsNull))
                .addModule(new StrictModule(limits))
                .build();
    }

    public <T> T fromJson(InputStream body, Class<T> type) {
        try {
            T request = mapper.readValue(body, type);
            if (request == null) {
                throw JsonErrors.notOneObject();
            }
            return request;
        } catch (JacksonException failure) {
            throw JsonErrors.isOverlongText(failure) ? size.layoutTooLong() : JsonErrors.explain(failure);
        }
    }

    public <T> T fromQuery(Map<String, String[]> parameters, Class<T> type) {
        ObjectNode fields = mapper.createObjectNode();
        parameters.forEach((name, values) -> {
            if (values.length > 1) {
                Arrays.stream(values).forEach(fields.putArray(name)::add);
            } else if (name.equals(LEGEND) && !values[0].isEmpty()) {
                fields.set(name, legend(values[0]));
            } else {
                fields.put(name, values[0]);
            }
        });
        try {
            return mapper.readerFor(type)
                    .withAttribute(ValueReader.FROM_QUERY, true)
                    .readValue(fields);
        } catch (JacksonException failure) {
            throw JsonErrors.explain(failure);
        }
    }

    private JsonNode legend(String json) {
        try {
            return mapper.readTree(json);
        } catch (JacksonException failure) {
            throw Refusal.invalidField(LEGEND, "must be JSON, such as [{\"symbol\": \"~\", \"cost\": 5}], URL-encoded");
        }
    }
}
