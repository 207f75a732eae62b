package dev.mazeway.format.graph;

import dev.mazeway.format.MapFile;
import dev.mazeway.format.Numerals;
import dev.mazeway.format.Xml;
import dev.mazeway.maze.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads GraphML as a stream. The nodes of a nested graph, such as a group in yEd, belong to the one graph. */
final class GraphMl {
    private static final Pattern BEGINNING = Pattern.compile("<(\\?xml|!|\\w++[\\s/>])");
    private static final Set<String> NOT_COLUMNS =
            Set.of("id", "source", "target", "directed", "sourceport", "targetport");

    /** The parser remembers every open element and every name, so both are bounded. */
    private static final int MAX_DEPTH = 100;

    private static final int MAX_NAMES = 2000;

    /** An open element, with the values of its data by their names. */
    private record Element(String tag, Map<String, String> attributes, Map<String, String> data, int line) {}

    private final EdgeTable table;
    private final Deque<Element> open = new ArrayDeque<>();
    private final Set<String> namesSeen = new HashSet<>();
    private final Map<String, String> nameOfKey = new HashMap<>();
    private final Map<String, String> nodeDefaults = new HashMap<>();
    private final Map<String, String> edgeDefaults = new LinkedHashMap<>();

    /** NetworkX writes two keys of one name if its values are of two types, so columns go by name. */
    private final Map<String, Column> columns = new HashMap<>();

    /** The text of the open data or default. It includes that of nested elements, such as the label of an edge in yEd. */
    private final StringBuilder text = new StringBuilder();

    private boolean hasGraph;

    private GraphMl(GraphLimits limits) {
        this.table = new EdgeTable(limits);
    }

    static boolean fits(MapFile file) {
        return BEGINNING.matcher(file.head()).lookingAt();
    }

    static EdgeTable read(String text, GraphLimits limits) {
        return Xml.read(text, new GraphMl(limits)::readEvents, "its program");
    }

    private EdgeTable readEvents(XMLStreamReader xml) throws XMLStreamException {
        while (xml.hasNext()) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> begin(element(xml));
                case XMLStreamConstants.END_ELEMENT -> end(open.pop());
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> text.append(xml.getText());
                case XMLStreamConstants.PROCESSING_INSTRUCTION -> noteName(xml.getPITarget());
                default -> {}
            }
        }
        return table;
    }

    private Element element(XMLStreamReader xml) {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            attributes.put(noteName(xml.getAttributeLocalName(i)), xml.getAttributeValue(i));
        }
        return new Element(
                noteName(xml.getLocalName()),
                attributes,
                new LinkedHashMap<>(),
                xml.getLocation().getLineNumber());
    }

    private String noteName(String name) {
        namesSeen.add(name);
        if (namesSeen.size() > MAX_NAMES || open.size() > MAX_DEPTH) {
            throw Refusal.Code.TOO_LARGE.because(
                    "The XML has more than " + MAX_NAMES + " different names or " + MAX_DEPTH + " levels.");
        }
        return name;
    }

    private void begin(Element element) {
        if (open.isEmpty() && !element.tag().equals("graphml")) {
            throw Refusal.invalidGraph("The XML is " + Refusal.quote(element.tag()) + " and not GraphML. "
                    + UnreadGraphFormats.WHAT_IS_READ);
        }
        switch (element.tag()) {
            case "graph" -> beginGraph(element);
            case "node" -> table.addNode(element.attributes().get("id"), element.line());
            case "data", "default" -> text.setLength(0);
            case "hyperedge", "locator" ->
                throw EdgeTable.refusal(
                        element.line(), "has a " + element.tag() + ", which is not read. Write out each edge.");
            default -> {}
        }
        open.push(element);
    }

    private void beginGraph(Element graph) {
        Boolean isDirected = EdgeDirections.parse(graph.attributes().get("edgedefault"), graph.line());
        if (!hasGraph) {
            table.setDirected(isDirected);
        } else if (open.size() == 1 || (isDirected != null && !isDirected.equals(table.isDirected()))) {
            throw EdgeTable.refusal(graph.line(), "begins a second graph. Send one graph, with one edgedefault.");
        }
        hasGraph = true;
    }

    private void end(Element element) {
        switch (element.tag()) {
            case "default" ->
                open.element().data().put("default", text.toString().strip());
            case "data" -> {
                String key = noteName(element.attributes().getOrDefault("key", ""));
                open.element()
                        .data()
                        .put(nameOfKey.getOrDefault(key, key), text.toString().strip());
            }
            case "key" -> addKey(element);
            case "node" -> place(element);
            case "edge" -> addEdge(element);
            default -> {}
        }
    }

    private void addKey(Element key) {
        Map<String, String> attributes = key.attributes();
        String id = noteName(attributes.getOrDefault("id", ""));
        String name = attributes.getOrDefault("attr.name", attributes.getOrDefault("yfiles.type", id));
        nameOfKey.put(id, name);
        String domain = attributes.getOrDefault("for", "all");
        String value = key.data().get("default");
        if (value != null && Set.of("edge", "all").contains(domain)) {
            edgeDefaults.put(name, value);
        }
        if (value != null && Set.of("node", "all").contains(domain)) {
            nodeDefaults.put(name, value);
        }
    }

    private void place(Element node) {
        Function<String, String> value = name -> node.data().getOrDefault(name, nodeDefaults.getOrDefault(name, ""));
        String coords = value.apply("coords");
        String[] position =
                coords.isEmpty() ? new String[] {value.apply("x"), value.apply("y")} : coords.split("[,\\s]++", 3);
        if (position.length > 1) {
            table.place(
                    node.attributes().getOrDefault("id", ""),
                    Numerals.parse(position[0]),
                    Numerals.parse(position[1]),
                    node.line());
        }
    }

    private void addEdge(Element edge) {
        Map<String, String> attributes = edge.attributes();
        table.addEdge(
                attributes.get("source"),
                attributes.get("target"),
                EdgeDirections.parse(attributes.get("directed"), edge.line()),
                edge.line());
        Map<String, String> cells = new LinkedHashMap<>(edgeDefaults);
        cells.putAll(attributes);
        cells.putAll(edge.data());
        cells.keySet().removeAll(NOT_COLUMNS);
        cells.forEach((name, cell) -> table.set(
                columns.computeIfAbsent(
                        name,
                        added -> table.addColumn(
                                new Column(added, table.columns().size(), false))),
                cell));
    }
}
