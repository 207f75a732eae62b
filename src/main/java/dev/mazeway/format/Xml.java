package dev.mazeway.format;

import dev.mazeway.maze.Refusal;
import java.io.StringReader;
import java.util.regex.Pattern;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads XML with DTDs off, so that nothing that a file refers to is fetched or expanded. */
public final class Xml {
    /** Makes something of a document's events. */
    public interface Reader<T> {
        T read(XMLStreamReader xml) throws XMLStreamException;
    }

    /** Any declaration but a bare reference, which old versions of Tiled wrote. */
    private static final Pattern OWN_DTD =
            Pattern.compile("<!DOCTYPE(?!\\s++\\w++(\\s++SYSTEM\\s++(\"[^\"<]*+\"|'[^'<]*+'))?\\s*+>)");

    private Xml() {}

    /** A refusal advises saving the file from {@code program} again. */
    public static <T> T read(String text, Reader<T> reader, String program) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        if (OWN_DTD.matcher(text).find()) {
            throw Refusal.invalidMaze(
                    "The XML has a DTD of its own, which is not read. Save the file from " + program + " again.");
        }
        try {
            return reader.read(factory.createXMLStreamReader(new StringReader(text.stripLeading())));
        } catch (XMLStreamException broken) {
            Location at = broken.getLocation();
            throw Refusal.invalidMaze("The XML is not well formed"
                    + (at == null ? "" : " at line " + at.getLineNumber() + ", column " + at.getColumnNumber())
                    + ". Look there for an open tag, a stray & or a quote, or save the file from " + program
                    + " again.");
        }
    }
}
