package dev.mazeway.format.tiled;

import dev.mazeway.format.MapFile;
import dev.mazeway.format.Xml;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Tiled's XML, for maps and tilesets. */
final class TmxSyntax {
    private static final Pattern BEGINNING = Pattern.compile("<(\\?xml|!--|!DOCTYPE|map[\\s>]|tileset[\\s>])");
    private static final Pattern ROOT = Pattern.compile("<(map|tileset)[\\s>]");

    /** These only wrap what belongs to their parent. */
    private static final Set<String> WRAPPERS = Set.of("properties", "data");

    private static final Set<String> TILE_HOLDERS = Set.of("layer", "chunk");

    private TmxSyntax() {}

    static boolean fits(MapFile file) {
        return BEGINNING.matcher(file.head()).lookingAt();
    }

    /** "map", "tileset", or "" for anything else. */
    static String rootKind(MapFile file) {
        Matcher root = ROOT.matcher(file.head());
        return fits(file) && root.find() ? root.group(1) : "";
    }

    static TiledNode parse(MapFile file, TiledNode.Factory nodes) {
        return Xml.read(file.text(), xml -> read(xml, nodes), "Tiled");
    }

    private static TiledNode read(XMLStreamReader xml, TiledNode.Factory nodes) throws XMLStreamException {
        Deque<TiledNode> open = new ArrayDeque<>(List.of(nodes.make("file", 0)));
        while (xml.hasNext()) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> open.push(begin(xml, open, nodes));
                case XMLStreamConstants.END_ELEMENT -> open.pop();
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> {
                    if (TILE_HOLDERS.contains(open.element().kind()) && !xml.isWhiteSpace()) {
                        open.element().appendText(xml.getText());
                    }
                }
                default -> {}
            }
        }
        return open.element().children().stream().findFirst().orElseThrow(XMLStreamException::new);
    }

    /** Returns the node to which the element's content belongs. */
    private static TiledNode begin(XMLStreamReader xml, Deque<TiledNode> open, TiledNode.Factory nodes) {
        TiledNode parent = open.element();
        String name = xml.getLocalName();
        nodes.checkDepth(open.size());
        if (name.equals("tile") && TILE_HOLDERS.contains(parent.kind())) {
            String id = Objects.requireNonNullElse(xml.getAttributeValue(null, "gid"), "0");
            parent.addId(TiledNode.parseId(id, 0, id.length()));
            return parent;
        }
        TiledNode node = parent;
        if (!WRAPPERS.contains(name)) {
            node = nodes.make(name, open.size());
            parent.add(node);
        }
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            node.set(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        return node;
    }
}
