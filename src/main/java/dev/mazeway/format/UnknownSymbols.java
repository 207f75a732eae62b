package dev.mazeway.format;

import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names all the symbols of a maze that mean nothing, and proposes legends for them. */
final class UnknownSymbols {
    private static final int COMMONEST_TRIED = 3;
    private static final String WORDS_FOR_WALL = "(?i)wall|block(ed)?|obstacle|shelf|rack";

    /** A longer legend would not fit into a query string. */
    private static final int MAX_IN_LEGEND = 64;

    private static final String ADVICE = """
            Say what they are in the legend, such as [{"symbol": "X", "passable": false}] for a wall; \
            "cost": 1 or "role": "start" in place of "passable" makes floor or a mark.""";

    private final List<PaintedCells.Use> uses;
    private final List<String> symbols;
    private final List<Tile> palette;
    private final Legend legend;

    /** The symbols that stand once each and are as many as the roles that the maze lacks. */
    private final List<Tile> marks;

    /** The other symbols: words for a wall first, and then the commonest. */
    private final List<String> ground;

    UnknownSymbols(List<PaintedCells.Use> uses, List<Tile> palette, Legend legend) {
        this.uses = uses;
        this.symbols = uses.stream().map(PaintedCells.Use::symbol).toList();
        this.palette = palette;
        this.legend = legend;
        List<Role> lacking = Arrays.stream(Role.values())
                .filter(role -> knownTiles().noneMatch(tile -> tile.role() == role))
                .toList();
        List<String> single = uses.stream()
                .filter(use -> use.count() == 1)
                .map(PaintedCells.Use::symbol)
                .toList();
        boolean fit = single.size() == lacking.size()
                && single.stream().allMatch(symbol -> Tile.isOneCharacter(symbol) || symbol.matches("\\p{L}+"));
        this.marks = IntStream.range(0, fit ? single.size() : 0)
                .mapToObj(i -> Tile.mark(single.get(i), lacking.get(i)))
                .toList();
        this.ground = uses.stream()
                .filter(use -> !fit || use.count() > 1)
                .sorted(Comparator.comparing(
                                (PaintedCells.Use use) -> !use.symbol().matches(WORDS_FOR_WALL))
                        .thenComparingInt(use -> -use.count()))
                .map(PaintedCells.Use::symbol)
                .toList();
    }

    Ambiguity in(Dialect dialect) {
        List<Candidate> candidates = new ArrayList<>();
        String hint = "";
        if (dialect == Dialect.PACMAN
                && symbols.stream().anyMatch(symbol -> Dialect.PLAIN.tile(symbol, legend) != null)) {
            hint = "If this is no Pac-Man maze, say format: plain. ";
            candidates.add(
                    Candidate.of("It is no Pac-Man maze, but in the plain format.", Option.FORMAT, Dialect.PLAIN));
        }
        candidates.addAll(legends());
        asLetters(dialect).ifPresent(candidates::add);
        return new Ambiguity(
                Refusal.invalidMaze("These symbols have no clear meaning in the " + Names.of(dialect) + " format: "
                                + PaintedCells.Use.list(uses) + ".")
                        .advising(hint + ADVICE),
                candidates);
    }

    Ambiguity inGrid() {
        return new Ambiguity(
                Refusal.invalidMaze("In a grid 0 is floor and 1 is wall, so these numbers mean nothing: "
                                + PaintedCells.Use.list(uses) + ".")
                        .advising(ADVICE),
                legends());
    }

    private List<Candidate> legends() {
        List<Candidate> candidates = new ArrayList<>();
        if (symbols.stream().allMatch(UnknownSymbols::isNumber)) {
            candidates.add(asCosts());
        }
        // A sheet of tile ids has too many for a legend, and its 0 and 1 are ids like any other.
        String floor = symbols.contains("-1") ? "-1" : uses.size() > MAX_IN_LEGEND ? ground.get(0) : null;
        if (floor != null) {
            candidates.add(
                    floor.equals("-1") ? 0 : candidates.size(),
                    Candidate.of(
                                    Symbols.show(floor) + " is floor, and every other tile is wall.",
                                    Option.FLOOR_TILES,
                                    List.of(floor))
                            .asUnlikely());
        }
        if (uses.size() > MAX_IN_LEGEND) {
            return candidates;
        }
        ground.stream().limit(COMMONEST_TRIED).forEach(wall -> candidates.add(withWalls(List.of(wall))));
        // Beside walls that are known, an unknown symbol is likelier to be floor.
        boolean lacksOnlyFloor = knownTiles().anyMatch(tile -> !tile.isOpen())
                && knownTiles().noneMatch(tile -> tile.isOpen() && tile.role() == null);
        candidates.add(lacksOnlyFloor && !isNumber(symbols.get(0)) ? 0 : candidates.size(), withWalls(List.of()));
        candidates.add(withWalls(ground));
        if (ground.size() > 2) {
            candidates.add(withWalls(ground.subList(1, ground.size())));
        }
        // A symbol that stands once may as well be a single rock.
        marks.forEach(mark -> candidates.add(
                candidate(wallsAndFloor(symbols, List.of(mark.symbol())).toList())));
        if (marks.size() == 2) {
            List<Tile> swapped = List.of(
                    Tile.mark(marks.get(1).symbol(), Role.START),
                    Tile.mark(marks.get(0).symbol(), Role.GOAL));
            candidates.add(
                    withWalls(ground.stream().limit(ground.size() > 1 ? 1 : 0).toList(), swapped));
        }
        if (marks.isEmpty() && uses.size() == 1 && uses.get(0).count() == 1) {
            for (Role role : Role.values()) {
                candidates.add(candidate(List.of(Tile.mark(symbols.get(0), role))));
            }
        }
        return candidates;
    }

    private Candidate withWalls(List<String> walls) {
        return withWalls(walls, marks);
    }

    private Candidate withWalls(List<String> walls, List<Tile> roles) {
        return candidate(
                Stream.concat(wallsAndFloor(ground, walls), roles.stream()).toList());
    }

    private static Stream<Tile> wallsAndFloor(List<String> all, List<String> walls) {
        return all.stream().map(symbol -> walls.contains(symbol) ? Tile.wall(symbol) : Tile.floor(symbol));
    }

    /** Beside marks or a legend, which a maze of costs cannot have, the legend gives each number its cost. */
    private Candidate asCosts() {
        String description = "Each number is the cost of entering its cell, and 0 is wall.";
        if (legend.bySymbol().isEmpty()
                && palette.stream().allMatch(tile -> tile.symbol().isEmpty() || isNumber(tile.symbol()))) {
            return Candidate.of(description, Option.CELLS, Option.Cells.COSTS);
        }
        return Candidate.of(
                description,
                Option.LEGEND,
                legend.with(palette.stream()
                        .map(Tile::symbol)
                        .filter(symbol -> symbol.matches("\\d{1,9}") && !legend.defines(symbol))
                        .map(symbol -> new Tile(symbol, Integer.parseInt(symbol), null))
                        .toList()));
    }

    /** The reading in which the dialect's own letters are marks after all. */
    private Optional<Candidate> asLetters(Dialect dialect) {
        List<Tile> letters = symbols.stream()
                .map(symbol -> dialect.tile(symbol, Legend.EMPTY))
                .filter(Objects::nonNull)
                .filter(tile -> tile.role() != null)
                .toList();
        return letters.isEmpty() ? Optional.empty() : Optional.of(candidate(letters));
    }

    private Candidate candidate(List<Tile> tiles) {
        Map<String, List<String>> byMeaning = tiles.stream()
                .collect(Collectors.groupingBy(
                        tile -> tile.role() != null ? "a " + Names.of(tile.role()) : tile.isOpen() ? "floor" : "wall",
                        LinkedHashMap::new,
                        Collectors.mapping(tile -> Symbols.show(tile.symbol()), Collectors.toList())));
        String description = byMeaning.entrySet().stream()
                .map(entry -> String.join(", ", entry.getValue())
                        + (entry.getValue().size() == 1 ? " is " : " are ")
                        + entry.getKey())
                .collect(Collectors.joining("; ", "", "."));
        return Candidate.of(description, Option.LEGEND, legend.with(tiles));
    }

    private Stream<Tile> knownTiles() {
        Set<String> unknown = Set.copyOf(symbols);
        return palette.stream().filter(tile -> !unknown.contains(tile.symbol()));
    }

    private static boolean isNumber(String symbol) {
        return !Double.isNaN(Numerals.parseCost(symbol.replace(',', '.')));
    }
}
