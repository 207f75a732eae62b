package dev.mazeway.format.graph;

import dev.mazeway.maze.Refusal;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The format of the DIMACS challenges. Its {@code p} line is ignored, since that is often missing or wrong. */
final class Dimacs {
    private static final Pattern IGNORED = Pattern.compile("\\s*+(?:[cp](?:\\s.*)?|[#%].*)?");
    private static final Pattern ARC = Pattern.compile("\\s*+a\\s++(\\d++)\\s++(\\d++)\\s++(\\S++)\\s*+");
    private static final Pattern PROBLEM = Pattern.compile("\\s*+p\\s++[a-z]++\\s++\\d++\\s++\\d++\\s*+");

    private Dimacs() {}

    /** An edge list may have nodes named a, c and p too, so only a whole arc or problem line shows the format. */
    static boolean fits(String text) {
        return text.lines()
                .filter(line -> !line.isBlank())
                .filter(line -> PROBLEM.matcher(line).matches()
                        || !IGNORED.matcher(line).matches())
                .limit(1)
                .anyMatch(line ->
                        ARC.matcher(line).matches() || PROBLEM.matcher(line).matches());
    }

    static EdgeTable read(String text, GraphLimits limits) {
        EdgeTable table = new EdgeTable(limits);
        table.setDirected(true);
        Column costs = table.addColumn(new Column("cost", 3, false));
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            Matcher arc = ARC.matcher(line);
            if (arc.matches()) {
                table.addEdge(arc.group(1), arc.group(2), null, number);
                table.set(costs, arc.group(3));
            } else if (!IGNORED.matcher(line).matches()) {
                throw EdgeTable.refusal(
                        number,
                        "(" + Refusal.quote(line) + ") is no DIMACS arc, such as 'a 1 2 7'. "
                                + "Only the format for shortest paths is read; send any other as an edge list.");
            }
        }
        return table;
    }
}
