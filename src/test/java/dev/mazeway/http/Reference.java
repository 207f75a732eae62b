package dev.mazeway.http;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Writes the tables of the manual's reference from what the service says of itself, so that no description is kept twice. */
final class Reference {
    private static final String SCHEMAS = "#/components/schemas/";

    private static final Map<String, String> GROUP_TITLES = Map.of(
            "starts_and_goals",
            "Starts and goals",
            "algorithm",
            "The algorithm",
            "maze",
            "The maze",
            "graph",
            "The graph",
            "movement",
            "Movement",
            "objective",
            "What counts as done",
            "output",
            "What the reply holds",
            "reading",
            "Reading a file",
            "graph_reading",
            "Reading a graph file");

    private final JsonNode document;
    private final JsonNode algorithms;

    /** The schemas that some table mentions, and the rows that some table has. */
    private final Set<String> mentioned = new LinkedHashSet<>();

    private final Set<String> rows = new HashSet<>();
    private final Set<String> endpointsLeft = new TreeSet<>();

    Reference(Api api) {
        this.document = api.get("/v3/api-docs").ok().json();
        this.algorithms = api.get("/api/algorithms").ok().json().required("algorithms");
        operations().forEach((endpoint, operation) -> endpointsLeft.add(endpoint));
    }

    /** The text for a marker such as {@code POST /api/search}. */
    String section(String marker) {
        return switch (marker) {
            case "endpoints" -> endpoints();
            case "shared fields" -> sharedFields();
            case "objects" -> objects();
            case "options" -> options();
            default -> endpoint(marker);
        };
    }

    Set<String> endpointsLeft() {
        return endpointsLeft;
    }

    List<String> errorCodes() {
        return schema("ProblemReply")
                .requiredAt("/properties/code/enum")
                .valueStream()
                .map(JsonNode::stringValue)
                .toList();
    }

    private Map<String, JsonNode> operations() {
        Map<String, JsonNode> operations = new LinkedHashMap<>();
        document.required("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, operation) ->
                        operations.put(method.toUpperCase(Locale.ROOT) + " " + path, operation)));
        return operations;
    }

    private String endpoints() {
        StringBuilder table = new StringBuilder("| Endpoint | Purpose |\n|---|---|\n");
        operations()
                .forEach((endpoint, operation) -> table.append("| [`%s`](#%s) | %s |\n"
                        .formatted(
                                endpoint,
                                anchor(endpoint),
                                operation.required("summary").stringValue())));
        return table.toString();
    }

    private String endpoint(String endpoint) {
        endpointsLeft.remove(endpoint);
        JsonNode operation = operations().get(endpoint);
        StringBuilder text = new StringBuilder("## %s\n\n%s\n"
                .formatted(endpoint, operation.required("description").stringValue()));
        JsonNode request = operation.at("/requestBody/content/application~1json/schema");
        if (!request.isMissingNode()) {
            Map<String, Map<String, JsonNode>> groups = groupsOf(nameOf(request));
            Map<String, JsonNode> own = Objects.requireNonNullElse(groups.remove("own"), Map.of());
            String shared = groups.keySet().stream()
                    .map(group -> linkTo(group, groups.get(group).keySet()))
                    .collect(joining(", "));
            text.append("\n**Request.** It takes these shared fields: ")
                    .append(shared)
                    .append(".")
                    .append(table(own));
        }
        String reply = nameOf(operation.requiredAt("/responses/200/content/application~1json/schema"));
        return text + "\n**Reply.** " + description(schema(reply)) + table(fieldsOf(reply));
    }

    /** An endpoint that takes only part of a group names that part. */
    private String linkTo(String group, Set<String> fields) {
        String title = GROUP_TITLES.get(group);
        return "[%s](fields.md#%s)".formatted(title.toLowerCase(Locale.ROOT), anchor(title))
                + (fields.equals(sharedGroups().get(group).keySet()) ? "" : " (only " + names(fields) + ")");
    }

    private String sharedFields() {
        rows.clear();
        Map<String, Map<String, JsonNode>> groups = sharedGroups();
        return groups.keySet().stream()
                .map(group -> "## " + GROUP_TITLES.get(group) + table(groups.get(group)))
                .collect(joining("\n"));
    }

    /** Every object that a table has mentioned, and those that they mention in turn. */
    private String objects() {
        Map<String, String> sections = new TreeMap<>();
        while (sections.size() < mentioned.size()) {
            String name = List.copyOf(mentioned).get(sections.size());
            sections.put(
                    name,
                    "### " + name + "\n\n" + (description(schema(name)) + "\n\n").stripLeading()
                            + list(fieldsOf(name)));
        }
        return String.join("\n", sections.values());
    }

    /** It names a field's type only where that is an object or a choice. */
    private String list(Map<String, JsonNode> fields) {
        StringBuilder list = new StringBuilder();
        fields.forEach((name, field) -> {
            String type = typeOf(field);
            list.append("- `%s`%s: %s\n"
                    .formatted(name, type.matches("[a-z ]+") ? "" : " (" + type + ")", description(field)));
        });
        return list.toString();
    }

    private String options() {
        Map<String, List<String>> supporters = new LinkedHashMap<>();
        for (JsonNode algorithm : algorithms) {
            Stream.concat(
                            algorithm
                                    .required("problems")
                                    .valueStream()
                                    .map(problem -> "problem: " + problem.stringValue()),
                            algorithm.required("options").valueStream().map(JsonNode::stringValue))
                    .forEach(option -> supporters
                            .computeIfAbsent(option, added -> new ArrayList<>())
                            .add(algorithm.required("name").stringValue()));
        }
        List<String> all = algorithms
                .valueStream()
                .map(algorithm -> algorithm.required("name").stringValue())
                .toList();
        StringBuilder table = new StringBuilder("| Option | Algorithms that support it |\n|---|---|\n");
        supporters.forEach((option, some) -> {
            List<String> others =
                    all.stream().filter(name -> !some.contains(name)).toList();
            table.append(
                    "| `%s` | %s |\n".formatted(option, others.size() <= 3 ? "All but " + names(others) : names(some)));
        });
        return table.toString();
    }

    /** A row that an earlier table has is only named. */
    private String table(Map<String, JsonNode> fields) {
        StringBuilder table = new StringBuilder();
        List<String> repeated = new ArrayList<>();
        fields.forEach((name, field) -> {
            String row = "| `%s` | %s | %s |\n"
                    .formatted(name, typeOf(field), description(field).replace("|", "\\|"));
            if (rows.add(name + description(field)) || fields.size() <= 4) {
                table.append(row);
            } else {
                repeated.add(name);
            }
        });
        return (repeated.isEmpty() ? "" : " As above, it has " + names(repeated) + ".")
                + (table.isEmpty() ? "\n" : "\n\n| Field | Type | Meaning |\n|---|---|---|\n" + table);
    }

    private String typeOf(JsonNode field) {
        if (field.has("$ref")) {
            // A graph's steps are those of a maze, with names for points.
            String name = nameOf(field).replace("StepString", "StepPoint");
            if (name.matches("(Search|SentMaze|SentGraph|KeptGraph|Problem)(Request|Reply)?")) {
                return "object";
            }
            mentioned.add(name);
            return "[%s](fields.md#%s)".formatted(name, anchor(name));
        }
        if (field.has("enum")) {
            List<String> choices = field.required("enum")
                    .valueStream()
                    .map(JsonNode::stringValue)
                    .toList();
            return choices.contains("North") ? "direction" : names(choices);
        }
        return field.has("items")
                ? "list of " + typeOf(field.required("items"))
                : field.path("type").asString("object");
    }

    private Map<String, Map<String, JsonNode>> sharedGroups() {
        Map<String, Map<String, JsonNode>> groups = groupsOf("SearchRequest");
        groups.put("graph", groupsOf("GraphRequest").get("graph"));
        groups.put("graph_reading", groupsOf("GraphRequest").get("graph_reading"));
        return groups;
    }

    private Map<String, Map<String, JsonNode>> groupsOf(String request) {
        Map<String, Map<String, JsonNode>> groups = new LinkedHashMap<>();
        fieldsOf(request)
                .forEach((name, field) -> groups.computeIfAbsent(
                                field.required("x-group").stringValue(), group -> new LinkedHashMap<>())
                        .put(name, field));
        return groups;
    }

    private Map<String, JsonNode> fieldsOf(String schema) {
        Map<String, JsonNode> fields = new LinkedHashMap<>();
        schema(schema).required("properties").forEachEntry(fields::put);
        return fields;
    }

    private JsonNode schema(String name) {
        return document.requiredAt(SCHEMAS.substring(1) + name);
    }

    private static String nameOf(JsonNode reference) {
        return reference.required("$ref").stringValue().substring(SCHEMAS.length());
    }

    private static String description(JsonNode node) {
        return node.path("description").asString("");
    }

    private static String names(Collection<String> names) {
        return names.stream().map(name -> "`" + name + "`").collect(joining(", "));
    }

    /** The anchor that GitHub gives a heading. */
    static String anchor(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w\\- ]", "").replace(' ', '-');
    }
}
