package dev.mazeway.format.graph;

import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.graph.NamedGraph;
import dev.mazeway.maze.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what the edges cost: a column, the straight line between their ends, or 1. */
record EdgeCosts(EdgeTable table) {
    static final String COORDINATES = "coordinates";
    private static final String NONE = "none";

    private static final Pattern COST_NAME = Pattern.compile(
            "(?i)(?!.*(max|limit|stamp|start|end|depart|arriv|date|zone)).*(cost|weight|length|distance|time|duration).*"
                    + "|w|len|dist([\\W_].*)?|km|miles|met(er|re)s|minutes|seconds");

    /** With many columns, the readings that need none still have to be among the ten that are offered. */
    private static final int COLUMNS_OFFERED_FIRST = 3;

    private static final int MAX_COLUMNS_NAMED = 12;

    double[] read(ReadOptions options) {
        String choice = options.get(Option.COST_COLUMN).orElseGet(this::onlyChoice);
        IntStream edges = IntStream.range(0, table.edgeCount());
        double[] costs = switch (choice) {
            case NONE -> edges.mapToDouble(edge -> 1).toArray();
            case COORDINATES -> edges.mapToDouble(table::length).toArray();
            default -> find(choice).toCosts(table.edgeCount());
        };
        for (int edge = 0; edge < costs.length; edge++) {
            if (Double.isNaN(costs[edge]) || costs[edge] > NamedGraph.MAX_COST) {
                throw EdgeTable.refusal(
                        table.line(edge), "needs a cost between 0 and 1e100. Give it one, or leave the edge out.");
            }
        }
        return costs;
    }

    private String onlyChoice() {
        List<Column> columns = possibleCosts();
        if (table.hasPositions() && table.edgeCount() > 0 && columns.stream().allMatch(Column::isAllOnes)) {
            throw ask("The nodes have coordinates, and the edges' costs are missing or all 1.", List.of());
        }
        if (columns.size() > 1 || !columns.stream().allMatch(EdgeCosts::isLikeACost)) {
            throw ask(
                    "The file does not say whether the cost is in a column with numbers: " + list(columns) + ".",
                    columns);
        }
        if (columns.isEmpty() && table.columns().stream().anyMatch(EdgeCosts::isNamedLikeACost)) {
            throw ask("The column for the costs is empty.", List.of());
        }
        return columns.isEmpty() ? NONE : keyOf(columns.get(0));
    }

    /** The likeliest come first. */
    private List<Column> possibleCosts() {
        return table.columns().stream()
                .filter(column -> column.isNumeric() || (!column.isEmpty() && isNamedLikeACost(column)))
                .sorted(Comparator.comparing(column -> !isLikeACost(column)))
                .toList();
    }

    private static boolean isLikeACost(Column column) {
        return column.name().isEmpty() || isNamedLikeACost(column);
    }

    private static boolean isNamedLikeACost(Column column) {
        return isCostName(column.name());
    }

    static boolean isCostName(String name) {
        return COST_NAME.matcher(Refusal.shorten(name)).matches();
    }

    private Ambiguity ask(String doubt, List<Column> columns) {
        List<Candidate> candidates = columns.stream()
                .map(this::keyOf)
                .map(key -> Candidate.of("The column " + Refusal.quote(key) + " is the cost.", Option.COST_COLUMN, key))
                .collect(Collectors.toCollection(ArrayList::new));
        int place = Math.min(candidates.size(), COLUMNS_OFFERED_FIRST);
        candidates.add(place, Candidate.of("Every edge costs 1.", Option.COST_COLUMN, NONE));
        if (table.hasPositions()) {
            candidates.add(
                    place,
                    Candidate.of("An edge costs the straight line between its ends.", Option.COST_COLUMN, COORDINATES));
        }
        return new Ambiguity(Refusal.invalidGraph(doubt).advising("Give costColumn."), candidates);
    }

    /** The value of the option that chooses a column. That is its name, unless the name is unfit or means something else. */
    private String keyOf(Column column) {
        String name = column.name();
        boolean isUsable = !List.of("", NONE, COORDINATES).contains(name)
                && name.equals(Refusal.shorten(name))
                && find(name).equals(column);
        return isUsable ? name : Integer.toString(column.number());
    }

    private Column find(String key) {
        return Stream.<Predicate<Column>>of(
                        column -> column.name().equals(key),
                        column -> column.name().equalsIgnoreCase(key),
                        column -> Integer.toString(column.number()).equals(key))
                .flatMap(matches -> table.columns().stream().filter(matches))
                .findFirst()
                .orElseThrow(() -> Refusal.invalidField(
                        Option.COST_COLUMN.name(),
                        "must be none, coordinates or a column with numbers (" + list(possibleCosts()) + "), not "
                                + Refusal.quote(key)));
    }

    private String list(List<Column> columns) {
        return columns.isEmpty()
                ? "the file has none"
                : columns.stream()
                        .limit(MAX_COLUMNS_NAMED)
                        .map(this::keyOf)
                        .map(Refusal::quote)
                        .collect(Collectors.joining(", "));
    }
}
