package dev.mazeway.format.graph;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The forms in which programs write a directed graph. These writers share no code with the readers. */
enum GraphForm {
    CSV(arcs -> "Source,Target,Weight\r\n" + join(arcs, "%d,%d,%s\r\n")),
    QUOTED_AND_REORDERED(
            arcs -> "\uFEFFlength,note,to_node_id,from_node_id\n" + join(arcs, "%3$s,\"a; b, c\",\"%2$d\",\"%1$d\"\n")),
    DECIMAL_COMMAS(arcs -> "a;b;km\n" + join(arcs, "%d;%d;%s\n").replace('.', ',') + ";;\n"),
    COUNTED(arcs -> "% roads, in km\r99\r" + arcs.size() + "\r" + join(arcs, " %d \t%d  %s\r")),
    DIMACS(arcs -> "c roads\np sp 1 1\n" + join(arcs, "a %d %d %s\n")),
    MATRIX(arcs -> matrix(arcs, false)),
    LABELLED_MATRIX(arcs -> matrix(arcs, true)),
    GRAPHML(arcs -> "<graphml><key id='k' for='edge' attr.name='weight'/><graph edgedefault='directed'>"
            + join(arcs, "<edge source='%d' target='%d'><data key='k'>%s</data></edge>") + "</graph></graphml>");

    static final int NODES = 7;

    record Arc(int from, int to, double cost) {}

    @SuppressWarnings("ImmutableEnumChecker") // The writers have no state.
    private final Function<List<Arc>, String> writer;

    GraphForm(Function<List<Arc>, String> writer) {
        this.writer = writer;
    }

    String write(List<Arc> arcs) {
        return writer.apply(arcs);
    }

    static String join(List<Arc> arcs, String form) {
        return arcs.stream()
                .map(arc -> form.formatted(arc.from(), arc.to(), arc.cost()))
                .collect(Collectors.joining());
    }

    private static String matrix(List<Arc> arcs, boolean hasLabels) {
        double[][] costs = new double[NODES][NODES];
        arcs.forEach(arc -> costs[arc.from()][arc.to()] = arc.cost());
        return (hasLabels ? ",0,1,2,3,4,5,6\n" : "")
                + IntStream.range(0, NODES)
                        .mapToObj(row -> (hasLabels ? row + "," : "")
                                + Arrays.stream(costs[row])
                                        .mapToObj(Double::toString)
                                        .collect(Collectors.joining(hasLabels ? "," : " ")))
                        .collect(Collectors.joining("\n"));
    }
}
