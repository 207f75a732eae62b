package dev.mazeway.render;

import dev.mazeway.maze.Names;
import dev.mazeway.search.trace.Statistics;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.Solution;
import dev.mazeway.solve.Step;
import dev.mazeway.solve.Working;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The steps of a search as an aligned table. A column that no step has a value for is left out. */
final class StepTable {
    private record Column(String title, boolean isNumber, Function<Step<?>, @Nullable Object> value) {}

    private StepTable() {}

    private static List<Column> columns(double weight, boolean isByCost) {
        return List.of(
                new Column("side", false, step -> step.side() == null ? null : Names.of(step.side())),
                new Column("limit", true, step -> number(step.limit())),
                new Column("node", false, Step::node),
                new Column("parent", false, Step::parent),
                new Column("left", true, Step::goalsLeft),
                new Column("g", true, step -> number(step.g())),
                new Column("h", true, step -> number(step.h())),
                new Column("f", true, step -> number(step.f())),
                new Column(
                        "frontier", false, step -> step.frontier() == null ? null : frontier(step, weight, isByCost)));
    }

    static void write(Solution solution, Function<Integer, ?> names, Writer out) throws IOException {
        Working working = solution.working();
        if (working == null || working.steps().isEmpty()) {
            return;
        }
        List<? extends Step<?>> steps =
                working.steps().stream().map(step -> step.map(names)).toList();
        Statistics work = solution.statistics();
        List<Column> columns = columns(weightIn(steps), solution.algorithm().equals(Names.of(Algorithm.UCS))).stream()
                .filter(column -> steps.stream().map(column.value()).anyMatch(Objects::nonNull))
                .toList();
        int[] widths = columns.stream()
                .mapToInt(column -> Math.max(
                        column.title().length(),
                        steps.stream()
                                .mapToInt(step -> width(cell(column, step)))
                                .max()
                                .orElse(0)))
                .toArray();
        writeRow("\nstep", columns, widths, Column::title, out);
        for (int i = 0; i < steps.size(); i++) {
            Step<?> step = steps.get(i);
            writeRow("%4d".formatted(i + 1), columns, widths, column -> cell(column, step), out);
        }
        if (steps.size() < work.expanded()) {
            out.write("… and " + (work.expanded() - steps.size()) + " more\n");
        }
    }

    private static void writeRow(
            String first, List<Column> columns, int[] widths, Function<Column, String> cells, Writer out)
            throws IOException {
        StringBuilder row = new StringBuilder(first);
        for (int i = 0; i < columns.size(); i++) {
            String text = cells.apply(columns.get(i));
            String padding = " ".repeat(widths[i] - width(text));
            row.append("  ").append(columns.get(i).isNumber() ? padding + text : text + padding);
        }
        out.write(row.toString().stripTrailing() + "\n");
    }

    private static String cell(Column column, Step<?> step) {
        return Caption.printable(Objects.requireNonNullElse(column.value().apply(step), "-"));
    }

    /** The weight of the heuristic, as f = g + weight × h shows it. */
    private static double weightIn(List<? extends Step<?>> steps) {
        for (Step<?> step : steps) {
            if (step.f() != null && step.h() != null && step.h() > 0) {
                return Math.rint(1e6 * (step.f() - step.g()) / step.h()) / 1e6;
            }
        }
        return 1;
    }

    /** Each node with what it is ordered by: g, h, or g+h=f as one works it out by hand. A queue or a stack has bare nodes. */
    private static String frontier(Step<?> step, double weight, boolean isByCost) {
        return Objects.requireNonNull(step.frontier()).stream()
                .map(next -> {
                    Double h = next.h();
                    if (h == null && !isByCost) {
                        return next.node().toString();
                    }
                    String value = h == null
                            ? number(next.g())
                            : step.f() == null
                                    ? number(h)
                                    : number(next.g()) + "+" + (weight == 1 ? "" : number(weight) + "×") + number(h)
                                            + "=" + number(next.g() + weight * h);
                    return next.node() + ": " + value;
                })
                .collect(Collectors.joining(", "));
    }

    private static @Nullable String number(@Nullable Double value) {
        return value == null ? null : Caption.number(value, value < 1000 ? 6 : 15);
    }

    private static int width(String text) {
        return text.codePointCount(0, text.length());
    }
}
