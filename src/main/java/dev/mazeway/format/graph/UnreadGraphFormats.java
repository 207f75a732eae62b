package dev.mazeway.format.graph;

import dev.mazeway.format.MapFile;
import dev.mazeway.format.UnreadFormats;
import dev.mazeway.format.UnreadFormats.Format;
import java.util.List;
import java.util.Optional;

/** Files that people send as graphs but that are not read, each with a way to get one that is. */
final class UnreadGraphFormats {
    static final String WHAT_IS_READ =
            "Send an edge list, an adjacency matrix, DIMACS, GraphML or a Nav2 route graph. A maze goes to /api/search or /api/mazes.";

    /** A byte-order mark, or any lines, since a comment of any form may come first. */
    private static final String AT_A_LINE = "(?:\\xEF\\xBB\\xBF|.*[\\r\\n])?[ \\t]*+";

    private static final List<Format> FORMATS = List.of(
            UnreadFormats.WORKBOOK,
            new Format("\\x1F\\x8B", "The file is compressed with gzip. Unpack it, and send the graph itself."),
            new Format("\\x93NUMPY", "The file is a NumPy array. Write it with numpy.savetxt, and send that text."),
            new Format("\\x89PNG|\\xFF\\xD8\\xFF|GIF8|%PDF-", "The file is a picture. " + WHAT_IS_READ),
            new Format(".*<gexf[\\s>]", convert("GEXF", "read_gexf(path)")),
            new Format(
                    "(?![^<]{0,8}<)" + AT_A_LINE + "(?i:(?:strict\\s++)?(?:di)?graph)\\b[^{\\r\\n,;]*+\\s*+\\{",
                    convert("DOT", "nx_pydot.read_dot(path)")),
            new Format("(?![^<]{0,8}<)" + AT_A_LINE + "graph\\s*+\\[", convert("GML", "read_gml(path)")),
            new Format(AT_A_LINE + "\\*(?i:vertices)\\s", convert("a Pajek network", "read_pajek(path)")),
            new Format(
                    AT_A_LINE + "\\S++ \\S++ \\{'",
                    convert("an edge list with Python dictionaries", "read_edgelist(path)")),
            new Format(
                    AT_A_LINE + "(?![#%])(?:[^,;\\t\\r\\n{<]++[,;\\t]){2} *+\"?\\{'",
                    convert("an edge list with Python dictionaries", "read_edgelist(path, delimiter=',')")),
            new Format(
                    "(?:\\xEF\\xBB\\xBF)?\\s*+\\[\\s*+\\[",
                    "The file is a list of rows in brackets, which is not read. Write the matrix or the edges as CSV, with a row to each line and no brackets."),
            new Format("\\W{0,8}type octile|(?=.*[#%.])[\\s#%.,+|SGPE-]++\\z", "The file is a maze. " + WHAT_IS_READ));

    /** Enough to get past a licence at the top of a file. */
    private static final int HEAD_BYTES = 4096;

    private UnreadGraphFormats() {}

    static Optional<String> adviceOn(MapFile file) {
        return UnreadFormats.adviceOn(file.firstBytes(HEAD_BYTES), FORMATS);
    }

    private static String convert(String format, String call) {
        return "The file is " + format
                + ", which is not read. Convert it to GraphML, for example with NetworkX: nx.write_graphml(nx." + call
                + ", 'graph.graphml').";
    }
}
