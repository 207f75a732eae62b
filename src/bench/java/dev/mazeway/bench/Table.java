package dev.mazeway.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Prints Markdown tables, a row at a time. */
final class Table {
    private Table() {}

    static void head(List<?> cells) {
        System.out.println();
        row(cells);
        System.out.println("|---" + "|--:".repeat(cells.size() - 1) + "|");
    }

    static void head(Object... cells) {
        head(List.of(cells));
    }

    static void row(List<?> cells) {
        System.out.println(cells.stream().map(Table::show).collect(Collectors.joining(" | ", "| ", " |")));
    }

    static void row(Object... cells) {
        row(List.of(cells));
    }

    private static String show(Object cell) {
        return cell instanceof Double number
                ? String.format(Locale.ROOT, number < 100 ? "%.1f" : "%.0f", number)
                : cell.toString();
    }
}
