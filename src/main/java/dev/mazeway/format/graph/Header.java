package dev.mazeway.format.graph;

import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The names of an edge list's columns.
 *
 * @param from the column of the node that an edge leaves
 * @param to the column of the node that it enters
 */
record Header(Row names, int from, int to) {
    static final Header NONE = new Header(new Row(0, List.of()), 0, 1);

    private static final String NODE = "(?:node|vertex|city|town|station|stop|airport|point|place|location)";

    /** The groups hold the rest of a name, which two ends have in common, as from_stop and to_stop do. */
    private static final Pattern FROM = end("from|source|src|origin|orig|start|init", "u", "[1a]");

    private static final Pattern TO = end("to|target|tgt|destination|dest|dst|end|term", "v", "[2b]");

    /** Such a rest is preferred to any other, such as that of start_time and end_time. */
    private static final Pattern OF_A_NODE = Pattern.compile(NODE + "?(?:id|name|code)?");

    private static final Pattern OF_NO_NODE =
            Pattern.compile(".*(?:time|date|year|lat|latitude|lon|lng|long|longitude)|[xyz]");
    private static final Pattern INDEX = Pattern.compile("|unnamed:0|index|(?:edge|link)id");
    private static final Set<String> DIRECTIONS = Set.of("directed", "isdirected", "oneway", "isoneway");

    /** The ends are looked for among so many columns, since each is compared with every other. */
    private static final int COLUMNS_SEARCHED = 64;

    /** A node with a suffix is tried first, since "town B" begins with "to" as well. */
    private static Pattern end(String words, String letter, String suffix) {
        return Pattern.compile(
                "(%4$s)%3$s(?:id|name)?|(?:%1$s)(.*)|(.*?)(?:%1$s)|%2$s".formatted(words, letter, suffix, NODE));
    }

    /** The header that a row is if it names two ends. */
    static Optional<Header> of(Row row) {
        if (row.cells().stream().anyMatch(Row::isNumber)) {
            return Optional.empty();
        }
        List<String> froms = rests(row, FROM);
        List<String> tos = rests(row, TO);
        return froms.stream()
                .filter(rest -> !rest.equals("-")
                        && tos.contains(rest)
                        && !OF_NO_NODE.matcher(rest).matches())
                .min(Comparator.comparing(rest -> !OF_A_NODE.matcher(rest).matches()))
                .map(rest -> new Header(row, froms.indexOf(rest), tos.indexOf(rest)));
    }

    /** For each column, what its name has beside the word for an end. It is a dash, which no folded name has, if there is no such word. */
    private static List<String> rests(Row row, Pattern end) {
        return row.cells().stream()
                .limit(COLUMNS_SEARCHED)
                .map(name -> end.matcher(Names.fold(Refusal.shorten(name))))
                .map(name -> name.matches() ? name.replaceFirst("$1$2$3") : "-")
                .toList();
    }

    /** A header that does not name the ends. They are its first two columns, after an index such as pandas writes. */
    static Header byPosition(Row row) {
        int from = row.filled().size() > 2
                        && INDEX.matcher(Names.fold(row.cell(0))).matches()
                ? 1
                : 0;
        return new Header(row, from, from + 1);
    }

    boolean isGiven() {
        return !equals(NONE);
    }

    boolean namesEnds() {
        return of(names).isPresent();
    }

    /** Whether a column holds an attribute of the edges, and not an end or an index. */
    boolean isAttribute(int column) {
        return column != from
                && column != to
                && !(column == 0 && INDEX.matcher(Names.fold(names.cell(0))).matches());
    }

    /** The column that gives each row's direction, or -1. Gephi's is known by its values, since Type may mean anything. */
    int direction(List<Row> sample) {
        return IntStream.range(0, names.width())
                .filter(column -> DIRECTIONS.contains(Names.fold(names.cell(column)))
                        || (names.cell(column).equalsIgnoreCase("type")
                                && sample.stream()
                                        .anyMatch(row -> row.cell(column).matches("(?i)(un)?directed"))))
                .findFirst()
                .orElse(-1);
    }
}
