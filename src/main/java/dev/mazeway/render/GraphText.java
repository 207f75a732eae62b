package dev.mazeway.render;

import dev.mazeway.graph.HeuristicCheck;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.Working;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The answer for a named graph as text: the path, the statistics, the verdict on the heuristic and the steps. */
public final class GraphText {
    private GraphText() {}

    public static void write(Solution solution, IntFunction<String> names, Writer out) throws IOException {
        int[] path = solution.path() == null ? new int[0] : solution.path().nodes();
        writeList("", Arrays.stream(path).mapToObj(names), " → ", out);
        out.write(String.join("\n", Caption.of(solution)) + "\n");
        HeuristicCheck check = solution.heuristicCheck();
        if (check != null) {
            out.write("h is " + (check.isAdmissible() ? "" : "not ") + "admissible and "
                    + (check.isConsistent() ? "" : "not ") + "consistent\n");
            writeList("too high at: ", Arrays.stream(check.overestimated()).mapToObj(names), ", ", out);
            writeList(
                    "falls too fast along: ",
                    check.inconsistent().stream()
                            .map(edge -> names.apply(edge.from()) + " → " + names.apply(edge.to())),
                    ", ",
                    out);
        }
        Working working = solution.working();
        if (working != null && working.visited() != null) {
            for (List<Integer> round : working.visited()) {
                writeList("visited: ", round.stream().map(names::apply), ", ", out);
            }
            out.write(working.hasMoreVisits() ? "… and more\n" : "");
        }
        StepTable.write(solution, names::apply, out);
    }

    private static void writeList(String heading, Stream<String> names, String separator, Writer out)
            throws IOException {
        String before = heading;
        for (Iterator<String> rest = names.iterator(); rest.hasNext(); before = separator) {
            out.write(before + Caption.printable(rest.next()) + (rest.hasNext() ? "" : "\n"));
        }
    }
}
