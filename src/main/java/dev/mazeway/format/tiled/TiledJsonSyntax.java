package dev.mazeway.format.tiled;

import dev.mazeway.format.MapFile;
import dev.mazeway.maze.Refusal;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;

/** Tiled's JSON, old and new, for maps and tilesets. */
record TiledJsonSyntax(JsonParser json, TiledNode.Factory nodes) {
    private static final Pattern BEGINNING = Pattern.compile("\\{\\s*+\"");
    private static final Set<String> REQUEST_FIELDS = Set.of("layout", "grid", "costs", "mazeId");
    private static final Set<String> TILESET_FIELDS = Set.of("tilecount", "tiles", "tileproperties", "image");
    private static final Map<String, String> KIND_IN_LIST = Map.ofEntries(
            Map.entry("layers", "layer"),
            Map.entry("tilesets", "tileset"),
            Map.entry("tiles", "tile"),
            Map.entry("properties", "property"),
            Map.entry("chunks", "chunk"),
            Map.entry("objects", "object"));
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    static boolean fits(MapFile file) {
        return BEGINNING.matcher(file.head()).lookingAt();
    }

    /** "map", "tileset", "request", or "" for anything else. */
    static String rootKind(MapFile file) {
        try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), file.content())) {
            json.nextToken();
            for (String field = json.nextName(); field != null; field = json.nextName()) {
                if (REQUEST_FIELDS.contains(field)) {
                    return "request";
                }
                if (field.equals("layers") || TILESET_FIELDS.contains(field)) {
                    return field.equals("layers") ? "map" : "tileset";
                }
                json.nextToken();
                json.skipChildren();
            }
            return "";
        } catch (JacksonException broken) {
            return "";
        }
    }

    static TiledNode parse(MapFile file, TiledNode.Factory nodes) {
        try (JsonParser json = JSON.createParser(ObjectReadContext.empty(), file.text())) {
            json.nextToken();
            return new TiledJsonSyntax(json, nodes).object(rootKind(file));
        } catch (JacksonException broken) {
            TokenStreamLocation at = broken.getLocation();
            throw Refusal.invalidMaze("The JSON is not valid"
                    + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr())
                    + ". Look there for a stray comma, comment or quote, or export the file from Tiled again.");
        }
    }

    private TiledNode object(String kind) {
        TiledNode node = make(kind);
        forEachField(field -> {
            JsonToken value = json.currentToken();
            if (value == JsonToken.START_ARRAY) {
                list(field, node);
            } else if (value == JsonToken.START_OBJECT) {
                nested(field, node);
            } else if (field.equals("data")) {
                node.appendText(json.getString());
            } else if (value != JsonToken.VALUE_NULL) {
                node.set(field, json.getString());
            }
        });
        return node;
    }

    private void list(String field, TiledNode node) {
        String kind = KIND_IN_LIST.get(field);
        while (json.nextToken() != JsonToken.END_ARRAY) {
            if (field.equals("data")) {
                double id = json.currentToken().isNumeric() ? json.getDoubleValue() : Double.NaN;
                node.addId(id == Math.rint(id) ? (long) id : -1);
            } else if (kind != null && json.isExpectedStartObjectToken()) {
                node.add(object(kind));
            } else {
                json.skipChildren();
            }
        }
    }

    /** Before version 1.2, properties were keyed by their names, and tiles by their ids. */
    private void nested(String field, TiledNode node) {
        switch (field) {
            case "objectgroup" -> node.add(object(field));
            case "properties" -> addProperties(node);
            case "tiles", "tileproperties" ->
                forEachField(id -> {
                    if (json.isExpectedStartObjectToken()) {
                        TiledNode tile = field.equals("tiles") ? object("tile") : addProperties(make("tile"));
                        tile.set("id", id);
                        node.add(tile);
                    }
                });
            default -> json.skipChildren();
        }
    }

    private TiledNode addProperties(TiledNode node) {
        forEachField(name -> {
            TiledNode property = make("property");
            property.set("name", name);
            property.set("value", json.getString());
            node.add(property);
        });
        return node;
    }

    /** Stands at each field's value in turn, and skips what the action leaves unread. */
    private void forEachField(Consumer<String> action) {
        for (String field = json.nextName(); field != null; field = json.nextName()) {
            json.nextToken();
            action.accept(field);
            json.skipChildren();
        }
    }

    private TiledNode make(String kind) {
        return nodes.make(kind, json.streamReadContext().getNestingDepth() / 2);
    }
}
