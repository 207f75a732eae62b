package dev.mazeway.format.text;

import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.sheet.SheetRows;
import dev.mazeway.format.sheet.Spreadsheets;
import dev.mazeway.maze.Dialect;
import dev.mazeway.maze.Maze;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Any text: it cuts away what surrounds the maze, and hands the rest to the reader for its kind. */
public final class TextFileReader {
    private static final Candidate AS_LAYOUT = Candidate.of("Each character is a cell.", Option.FORMAT, Dialect.PLAIN);
    private static final Candidate AS_SHEET = Candidate.of("It is a spreadsheet.", Option.CELLS, Option.Cells.TILES);

    private TextFileReader() {}

    /** Reads the text that the parts make, with a line break between each two. */
    public static Maze read(List<String> parts, TextSource source, ReadOptions options, SizeLimits limits) {
        Surroundings surroundings = new Surroundings(parts, options);
        return Ambiguity.withMoreCandidates(
                () -> readMaze(surroundings, source, options, limits), surroundings::withSkippedLines);
    }

    private static Maze readMaze(Surroundings surroundings, TextSource source, ReadOptions options, SizeLimits limits) {
        String text = surroundings.maze();
        Supplier<Maze> asLayout =
                () -> Layouts.read(surroundings.checked(surroundings.lines(limits)), source, options, limits);
        if (options.has(Option.FORMAT)) {
            return asLayout.get();
        }
        Optional<String> list = ArrayLiteral.listIn(text);
        if (list.isPresent() && !options.legend().defines(text.strip().substring(0, 1))) {
            return orAsLayout(text, () -> readLiteral(new ArrayLiteral(list.get(), limits), options, limits));
        }
        SheetRows rows = Spreadsheets.rowsOf(text, options, limits).orElse(null);
        if (rows == null) {
            return asLayout.get();
        }
        if (source == TextSource.FILE || !rows.isCsv() || Spreadsheets.isAskedFor(options)) {
            return orAsLayout(text, () -> Spreadsheets.read(rows, options, limits));
        }
        return Ambiguity.withMoreCandidates(
                asLayout, candidates -> Ambiguity.concat(List.of(AS_SHEET.asUnlikely()), candidates));
    }

    private static Maze readLiteral(ArrayLiteral literal, ReadOptions options, SizeLimits limits) {
        if (!literal.isNested() && Spreadsheets.isAskedFor(options)) {
            String rows = String.join("\n", literal.lines());
            return Spreadsheets.read(Spreadsheets.rowsOf(rows, options, limits).orElseThrow(), options, limits);
        }
        if (!literal.holdsText() || Spreadsheets.isAskedFor(options)) {
            return Spreadsheets.read(literal, options, limits);
        }
        ReadOptions forLayout = literal.isNested()
                ? options.with(Option.LEGEND, options.legend().withBlankCells())
                : options;
        return Layouts.read(literal.lines(), TextSource.LIST, forLayout, limits);
    }

    /** Lines of one length that make no table are likely to be a layout in which commas or brackets are tiles. */
    private static Maze orAsLayout(String text, Supplier<Maze> read) {
        return Ambiguity.withMoreCandidates(read, candidates -> {
            boolean isLikely = candidates.stream().allMatch(Candidate::isUnlikely)
                    && TextRows.areEven(Lines.of(text).first(OddLines.SAMPLE));
            return Ambiguity.concat(candidates, List.of(isLikely ? AS_LAYOUT : AS_LAYOUT.asUnlikely()));
        });
    }
}
