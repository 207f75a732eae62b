package dev.mazeway.api.json;

import dev.mazeway.api.request.fleet.FleetAgent;
import dev.mazeway.api.request.fleet.FleetClosure;
import dev.mazeway.api.request.fleet.FleetStop;
import dev.mazeway.api.request.fleet.GraphAgent;
import dev.mazeway.api.request.fleet.GraphClosure;
import dev.mazeway.api.request.fleet.GraphStop;
import dev.mazeway.api.request.graph.GraphEdge;
import dev.mazeway.api.request.graph.GraphNode;
import dev.mazeway.api.request.maze.CellChange;
import dev.mazeway.api.request.maze.LinkEntry;
import dev.mazeway.api.request.maze.PlaceEntry;
import dev.mazeway.format.MapFile;
import dev.mazeway.format.NumberRows;
import dev.mazeway.maze.Location;
import dev.mazeway.maze.Maze;
import dev.mazeway.maze.Point;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Topology;
import dev.mazeway.service.Limits;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Turns a JSON body or a query string into a request. Its readers are strict: Jackson's would take 3.7 for 3, and 2 for true. */
public final class RequestBinder {
    /** The query parameters whose values are themselves JSON. */
    public static final Set<String> JSON_PARAMETERS =
            Set.of("legend", "links", "places", "changes", "stages", "agents", "closures");

    private static final int MAX_PLACES = 200_000;

    private final Limits limits;
    private final Supplier<Map<String, Class<?>>> requestsByPath;
    private final JsonMapper mapper;
    private final Map<Class<?>, ValueReader<?>> valueReaders;
    private final Map<Class<?>, RecordReader> requestReaders = new ConcurrentHashMap<>();

    public RequestBinder(Limits limits) {
        this(limits, Map::of);
    }

    /** @param requestsByPath the type of each endpoint's request, for errors that name the endpoint which has a field */
    public RequestBinder(Limits limits, Supplier<Map<String, Class<?>>> requestsByPath) {
        this.limits = limits;
        this.requestsByPath = requestsByPath;
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(limits.size().maxLayoutLength())
                        .build())
                .build();
        this.mapper = JsonMapper.builder(factory)
                .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
                .build();
        this.valueReaders = Map.ofEntries(
                Map.entry(Integer.class, NumberReader.INT),
                Map.entry(Long.class, NumberReader.LONG),
                Map.entry(Double.class, NumberReader.DOUBLE),
                Map.entry(Boolean.class, ScalarReader.BOOLEAN),
                Map.entry(String.class, ScalarReader.TEXT),
                Map.entry(Point.class, new PointReader()),
                Map.entry(Location.class, new LocationReader()),
                Map.entry(Location.Named.class, ScalarReader.NAME),
                Map.entry(SentNumber.class, NumberReader.SENT),
                Map.entry(FieldGoal.class, new FieldGoalReader()),
                Map.entry(LayoutText.class, new LayoutReader(limits.size())),
                Map.entry(NumberRows.class, new NumberRowsReader(limits.size())));
    }

    public <T> T fromJson(byte[] json, Class<T> type) {
        BodyBytes body = new BodyBytes();
        body.add(json);
        return fromJson(body, type);
    }

    public <T> T fromJson(BodyBytes body, Class<T> type) {
        JsonParser json = mapper.createParser(body.stream());
        try {
            T request = read(json, source(null), type);
            if (json.nextToken() != null) {
                throw SyntaxErrors.notOneObject();
            }
            return request;
        } catch (JacksonException failure) {
            boolean isOverlongText =
                    failure instanceof StreamConstraintsException && json.hasToken(JsonToken.VALUE_STRING);
            throw isOverlongText ? limits.size().layoutTooLong() : SyntaxErrors.explain(failure, body);
        } finally {
            json.close();
        }
    }

    public <T> T fromQuery(Map<String, String[]> parameters, List<MapFile> files, Class<T> type) {
        ObjectNode fields = mapper.createObjectNode();
        parameters.forEach((name, values) -> {
            if (values.length > 1) {
                Arrays.stream(values).forEach(fields.putArray(name)::add);
            } else if (JSON_PARAMETERS.contains(name) && !values[0].isEmpty()) {
                fields.set(name, treeOf(name, values[0]));
            } else {
                fields.put(name, values[0]);
            }
        });
        return read(mapper.treeAsTokens(fields), source(files), type);
    }

    private ValueReader.Source source(@Nullable List<MapFile> files) {
        return new ValueReader.Source(files, false, new AtomicInteger(limits.points()));
    }

    public boolean takesFiles(Class<?> type) {
        return requestReader(type).takesFiles();
    }

    private RecordReader requestReader(Class<?> type) {
        return requestReaders.computeIfAbsent(type, this::recordReader);
    }

    private RecordReader recordReader(Class<?> type) {
        return new RecordReader(type, this::readerOf, this::endpointsWith);
    }

    private List<String> endpointsWith(String field) {
        return requestsByPath.get().entrySet().stream()
                .filter(endpoint -> requestReader(endpoint.getValue()).has(field))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    private JsonNode treeOf(String parameter, String json) {
        try {
            return mapper.readTree(json);
        } catch (JacksonException failure) {
            throw Refusal.invalidField(parameter, "must be JSON, as in a request's body, URL-encoded");
        }
    }

    private <T> T read(JsonParser json, ValueReader.Source source, Class<T> type) {
        if (json.nextToken() != JsonToken.START_OBJECT) {
            throw SyntaxErrors.notOneObject();
        }
        try {
            return type.cast(requestReader(type).read(json, source));
        } catch (BadValue wrong) {
            throw wrong.toRefusal();
        }
    }

    private ValueReader<?> readerOf(Type generic) {
        ResolvableType type = ResolvableType.forType(generic);
        Class<?> raw = type.toClass();
        if (raw == List.class) {
            return listOf(
                    type.getGeneric().toClass(), readerOf(type.getGeneric().getType()));
        }
        if (raw == Attempt.class) {
            return new AttemptReader(readerOf(type.getGeneric().getType()));
        }
        if (raw.isEnum()) {
            return ScalarReader.choice(List.of((Enum<?>[]) raw.getEnumConstants()));
        }
        return Objects.requireNonNullElseGet(valueReaders.get(raw), () -> recordReader(raw));
    }

    private ListReader listOf(Class<?> element, ValueReader<?> reader) {
        ListLimit points = new ListLimit(limits.points(), "A list of points, names or changes", "points");
        ListLimit agents = new ListLimit(limits.agents(), "The number of agents", "agents");
        ListLimit limit = List.of(
                                Location.class,
                                Location.Named.class,
                                FleetStop.class,
                                GraphStop.class,
                                FleetClosure.class,
                                GraphClosure.class,
                                FieldGoal.class,
                                String.class,
                                CellChange.class)
                        .contains(element)
                ? points
                : Map.of(
                                Attempt.class,
                                new ListLimit(limits.batchQueries(), "The number of queries", "batch-queries"),
                                FleetAgent.class,
                                agents,
                                GraphAgent.class,
                                agents,
                                GraphEdge.class,
                                new ListLimit(limits.edges(), "The number of edges", "edges"),
                                GraphNode.class,
                                new ListLimit(
                                        2 * limits.edges(),
                                        "The number of nodes, which may be twice that of edges,",
                                        "edges"),
                                PlaceEntry.class,
                                new ListLimit(MAX_PLACES, "The number of places", null),
                                LinkEntry.class,
                                new ListLimit(Topology.MAX_LINKS, "The number of links", null))
                        .get(element);
        return limit == null
                ? new ListReader(
                        reader, Maze.MAX_TILES, () -> new BadValue("may have at most " + Maze.MAX_TILES + " entries"))
                : new ListReader(reader, limit.max(), limit::refusal);
    }

    /** @param setting none for a limit that cannot be changed */
    private record ListLimit(int max, String what, @Nullable String setting) {
        Refusal refusal() {
            return setting == null
                    ? Refusal.Code.TOO_LARGE.because(what + " is over the limit of " + max + ".")
                    : Refusal.tooLarge(what, max, setting);
        }
    }
}
