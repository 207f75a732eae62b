package dev.mazeway.format;

import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Names;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives the symbols of one maze their meanings, and then refuses all those together whose meaning would be a guess. */
public final class Symbols {
    /** Letters that mark a start or a goal, but that people also draw for a block, empty, floor or path. */
    private static final String AMBIGUOUS_LETTERS = "BEFPbefp";

    /** Such a letter is in doubt when it covers this many cells, and this part of a maze that lacks walls or floor. */
    private static final int MANY_MARKS = 4;

    private static final double LARGE_SHARE = 0.15;

    private final Dialect dialect;
    private final ReadOptions options;
    private final Legend legend;
    private final Set<String> unknown = new HashSet<>();

    public Symbols(Dialect dialect, ReadOptions options) {
        this.dialect = dialect;
        this.options = options;
        this.legend = options.legend();
    }

    /** The tile for a symbol. An unknown one counts as floor until {@link #check}. */
    public Tile define(String symbol) {
        Tile tile = dialect.tile(symbol, legend);
        if (tile == null) {
            unknown.add(symbol);
        }
        return tile == null ? Tile.floor(symbol) : tile;
    }

    /** Call it once every cell has its tile. */
    public void check(PaintedCells cells) {
        List<Tile> usual = cells.palette().stream()
                .filter(tile -> !legend.defines(tile.symbol()))
                .toList();
        boolean hasLines = cells.palette().stream()
                .anyMatch(tile -> !tile.isOpen()
                        && (tile.symbol().equals("+")
                                || tile.symbol().equals("|")
                                || Dialect.isBoxDrawing(tile.symbol())));
        if (!hasLines
                && usual.contains(Tile.wall("-"))
                && !options.list(Option.WALL_TILES).contains("-")
                && !options.has(Option.FLOOR_TILES)) {
            unknown.add("-");
        }
        Set<String> doubtful = new HashSet<>(unknown);
        doubtful.addAll(lettersThatMayBeGround(usual, cells));
        if (!doubtful.isEmpty()) {
            throw new UnknownSymbols(cells.usesOf(doubtful), cells.palette(), legend).in(dialect);
        }
        for (Role role : Role.values()) {
            checkOneLetter(usual, role, cells);
        }
    }

    /** A maze with two symbols for floor and none for wall probably means '0' as its wall. */
    public void refuseZerosThatMayBeWall(List<Tile> palette, boolean hasBlanks) {
        boolean hasDots = palette.contains(Tile.floor(".")) && !options.has(Option.FORMAT);
        if (palette.contains(Tile.floor("0"))
                && !legend.defines("0")
                && (hasBlanks || hasDots)
                && palette.stream().allMatch(Tile::isOpen)) {
            throw new Ambiguity(
                            "The maze has no wall, and both '0' and " + (hasBlanks ? "blanks" : "'.'")
                                    + " would be floor.",
                            Candidate.of("'0' is wall.", Option.LEGEND, legend.with(List.of(Tile.wall("0")))),
                            Candidate.of("'0' is floor.", Option.LEGEND, legend.with(List.of(Tile.floor("0")))))
                    .advising("Say in the legend what '0' is.");
        }
    }

    private List<String> lettersThatMayBeGround(List<Tile> usual, PaintedCells cells) {
        Set<String> letters = usual.stream()
                .filter(tile -> tile.role() != null && AMBIGUOUS_LETTERS.contains(tile.symbol()))
                .map(Tile::symbol)
                .collect(Collectors.toSet());
        long kindsOfGround = cells.palette().stream()
                .filter(tile -> tile.role() == null && !unknown.contains(tile.symbol()))
                .map(Tile::isOpen)
                .distinct()
                .count();
        if (letters.isEmpty() || kindsOfGround == 2 || options.has(Option.FORMAT) || dialect != Dialect.PLAIN) {
            return List.of();
        }
        return cells.usesOf(letters).stream()
                .filter(use -> areTooManyForMarks(use.count(), cells.tiles().length))
                .map(PaintedCells.Use::symbol)
                .toList();
    }

    public static boolean areTooManyForMarks(int count, int cellCount) {
        return count >= Math.max(MANY_MARKS, LARGE_SHARE * cellCount);
    }

    private void checkOneLetter(List<Tile> usual, Role role, PaintedCells cells) {
        Set<String> letters = usual.stream()
                .filter(tile -> tile.role() == role)
                .map(Tile::symbol)
                .collect(Collectors.toSet());
        if (letters.stream().allMatch(letter -> letters.stream().allMatch(letter::equalsIgnoreCase))) {
            return;
        }
        List<PaintedCells.Use> uses = cells.usesOf(letters);
        List<Candidate> candidates = new ArrayList<>();
        // Once the legend names the mark, the other letters are unknown symbols, and get the readings of those.
        uses.stream()
                .sorted(Comparator.comparingInt(PaintedCells.Use::count))
                .forEach(use -> candidates.add(Candidate.of(
                        Refusal.quote(use.symbol()) + " marks the " + Names.of(role) + ".",
                        Option.LEGEND,
                        legend.with(List.of(Tile.mark(use.symbol(), role))))));
        candidates.add(Candidate.of(
                "Each of these letters marks a " + Names.of(role) + ".",
                Option.LEGEND,
                legend.with(
                        uses.stream().map(use -> Tile.mark(use.symbol(), role)).toList())));
        throw new Ambiguity(
                        Refusal.invalidMaze(
                                "More than one letter could mark a %s: %s.",
                                Names.of(role), PaintedCells.Use.list(uses)),
                        candidates)
                .advising("Say in the legend which does.");
    }

    public static String place(int row, int column) {
        return "row " + row + ", column " + column + " (counting from 0)";
    }

    /** A symbol for a message: in single quotes, or by its number if it cannot be seen. */
    static String show(String symbol) {
        if (!Tile.isOneCharacter(symbol)) {
            return Refusal.quote(symbol);
        }
        return switch (Character.getType(symbol.codePointAt(0))) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.NON_SPACING_MARK,
                    Character.SPACE_SEPARATOR,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> "the invisible U+%04X".formatted(symbol.codePointAt(0));
            default -> Refusal.quote(symbol);
        };
    }
}
