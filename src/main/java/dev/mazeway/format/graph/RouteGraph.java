package dev.mazeway.format.graph;

import dev.mazeway.format.MapFile;
import dev.mazeway.maze.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;

/** Reads the GeoJSON of Nav2's route server as a stream: points with an id, and arcs from a startid to an endid. */
record RouteGraph(JsonParser json, EdgeTable table) {
    private static final JsonFactory JSON = new JsonFactory();
    private static final Pattern BEGINNING = Pattern.compile("\\{|\\[\\s*+[\\[{]");
    private static final Set<String> FOREIGN_FIELDS =
            Set.of("features", "multigraph", "links", "elements", "adjacency");
    private static final Set<String> IDS = Set.of("id", "startid", "endid");

    /** Any JSON comes here, and is told so if it is no route graph. */
    static boolean fits(MapFile file) {
        return BEGINNING.matcher(file.head()).lookingAt();
    }

    /** Whether a JSON object has a field of GeoJSON or of node-link JSON. */
    static boolean isForeignJson(MapFile file) {
        try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), file.content())) {
            json.nextToken();
            for (String field = json.nextName(); field != null; field = json.nextName()) {
                if (FOREIGN_FIELDS.contains(field)) {
                    return true;
                }
                json.nextToken();
                json.skipChildren();
            }
            return false;
        } catch (JacksonException broken) {
            return false;
        }
    }

    static EdgeTable read(String text, GraphLimits limits) {
        EdgeTable table = new EdgeTable(limits);
        table.setDirected(true);
        try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), text)) {
            json.nextToken();
            new RouteGraph(json, table).readFeatures();
        } catch (JacksonException broken) {
            TokenStreamLocation at = broken.getLocation();
            throw Refusal.invalidGraph("The JSON is not valid"
                    + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr()) + ".");
        }
        if (table.edgeCount() == 0) {
            throw Refusal.invalidGraph("The JSON is no Nav2 route graph, whose features have a startid and an endid. "
                    + "Convert node-link JSON to GraphML, for example with NetworkX: nx.write_graphml(nx.node_link_graph(data), 'graph.graphml'). "
                    + "Send a request as application/json, with every field in the JSON.");
        }
        return table;
    }

    private void readFeatures() {
        forEachField(field -> {
            if (field.equals("features") && json.isExpectedStartArrayToken()) {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    readFeature();
                }
            }
        });
    }

    private void readFeature() {
        int line = json.currentTokenLocation().getLineNr();
        Map<String, String> ids = new HashMap<>();
        List<Double> point = new ArrayList<>();
        forEachField(part -> forEachField(field -> {
            if (part.equals("properties")
                    && IDS.contains(field)
                    && json.currentToken().isScalarValue()
                    && !json.hasToken(JsonToken.VALUE_NULL)) {
                ids.put(field, json.getString());
            } else if (part.equals("geometry") && field.equals("coordinates") && json.isExpectedStartArrayToken()) {
                readPoint(point);
            }
        }));
        String id = ids.get("id");
        if (ids.containsKey("startid") || ids.containsKey("endid")) {
            table.addEdge(ids.get("startid"), ids.get("endid"), null, line);
        } else if (id != null && point.size() == 2) {
            table.place(id, point.get(0), point.get(1), line);
        }
    }

    /** The coordinates of a line are lists, and so add nothing. */
    private void readPoint(List<Double> point) {
        while (json.nextToken() != JsonToken.END_ARRAY) {
            if (json.currentToken().isNumeric() && point.size() < 2) {
                point.add(json.getDoubleValue());
            }
            json.skipChildren();
        }
    }

    /** Stands at each field's value in turn, and skips what the action leaves unread. Any other value than an object is skipped. */
    private void forEachField(Consumer<String> action) {
        if (json.isExpectedStartObjectToken()) {
            for (String field = json.nextName(); field != null; field = json.nextName()) {
                json.nextToken();
                action.accept(field);
                json.skipChildren();
            }
        }
        json.skipChildren();
    }
}
