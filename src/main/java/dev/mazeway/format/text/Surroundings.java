package dev.mazeway.format.text;

import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.MapFile;
import dev.mazeway.format.Option;
import dev.mazeway.format.ReadOptions;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The lines above and below a maze. It drops fences and sizes, and asks about those that may be titles or notes. */
final class Surroundings {
    /** A Markdown fence, or the quotes of a long string in Python or Java. */
    private static final Pattern FENCE =
            Pattern.compile("\\s*+(?:```[a-z]*+|(?:[\\w ]{1,60}+=\\s*+r?)?(?:\"{3}|'{3})[\\\\;]?)\\s*+");

    private final ReadOptions options;
    private final List<String> parts;
    private final Lines file;
    private final Lines maze;
    private final String mazeText;

    Surroundings(List<String> parts, ReadOptions options) {
        this.options = options;
        this.parts = parts;
        // Joining a single part would copy a whole file.
        this.file = Lines.of(MapFile.withoutMark(parts.size() == 1 ? parts.get(0) : String.join("\n", parts)));
        Lines left = file.withoutFirst(options.get(Option.SKIP_ROWS).orElse(0))
                .withoutLast(options.get(Option.SKIP_FOOTER).orElse(0));
        this.maze = keepsAll(Option.SKIP_ROWS)
                ? left
                : SizeHeader.dropped(
                        Stream.of("`", "\"", "'").anyMatch(options.legend()::defines) ? left : unfenced(left), options);
        this.mazeText = maze.content();
    }

    String maze() {
        return mazeText;
    }

    /** Whether every character that was given belongs to the maze. */
    boolean dropsNothing() {
        return mazeText.length()
                == parts.stream().mapToLong(part -> part.length() + 1L).sum() - 1;
    }

    /** The maze's lines. Where those are the very parts that were given, splitting the text again would only copy them. */
    List<String> lines(SizeLimits limits) {
        if (mazeText.length() > limits.maxLayoutLength()) {
            throw limits.layoutTooLong();
        }
        boolean arePartsLines =
                dropsNothing() && parts.stream().allMatch(part -> part.indexOf('\n') < 0 && part.indexOf('\r') < 0);
        List<String> lines = arePartsLines
                ? parts
                : mazeText.lines().limit(Layouts.maxLines(limits) + 1).toList();
        Layouts.checkLineCount(lines.size(), limits);
        return lines;
    }

    /** Skipping no lines says that every line at that end is a row. */
    private boolean keepsAll(Option<Integer> skip) {
        return options.is(skip, 0);
    }

    private static Lines unfenced(Lines lines) {
        Lines rest = lines.withoutFirst(lines.first(1).stream().anyMatch(FENCE.asMatchPredicate()) ? 1 : 0);
        return rest.withoutLast(rest.last(1).stream().anyMatch(FENCE.asMatchPredicate()) ? 1 : 0);
    }

    /** Returns the lines of a layout, unless its first or last are unlike the rest. */
    List<String> checked(List<String> lines) {
        if (lines.isEmpty() || MovingAiRows.isFirstLine(lines.get(0))) {
            return lines;
        }
        int above = keepsAll(Option.SKIP_ROWS) ? 0 : OddLines.certain(lines, options.legend());
        if (above > 0) {
            throw new Ambiguity(
                    "The line " + Refusal.quote(lines.get(above - 1).strip())
                            + " is unlike the rows below it, and may be a title or a size.",
                    skipAbove(above),
                    asRows(lines.subList(0, above), "top", Option.SKIP_ROWS));
        }
        List<String> fromBottom = new ArrayList<>(lines);
        Collections.reverse(fromBottom);
        int below = keepsAll(Option.SKIP_FOOTER) ? 0 : OddLines.certain(fromBottom, options.legend());
        if (below > 0) {
            throw new Ambiguity(
                    "The line " + Refusal.quote(fromBottom.get(below - 1).strip())
                            + " is unlike the rows above it, and may be a note.",
                    skipBelow(below),
                    asRows(fromBottom.subList(0, below), "bottom", Option.SKIP_FOOTER));
        }
        return lines;
    }

    /** Words are rows only if all their letters are known symbols already. */
    private static Candidate asRows(List<String> lines, String end, Option<Integer> skip) {
        Candidate kept = Candidate.of("Every line at the " + end + " is a row of the maze.", skip, 0);
        return OddLines.haveWords(lines) ? kept.asUnlikely() : kept;
    }

    /** Adds the readings without the first or last lines, since those may be all that keeps a text from being read. */
    List<Candidate> withSkippedLines(List<Candidate> others) {
        if (others.stream()
                .anyMatch(other ->
                        other.options().has(Option.SKIP_ROWS) || other.options().has(Option.SKIP_FOOTER))) {
            // A sheet that finds a header counts it from its own first row, not from the file's.
            return others.stream()
                    .map(other -> other.options().is(Option.SKIP_ROWS, 1)
                            ? new Candidate(
                                    other.description(),
                                    other.options().with(skipAbove(1).options()))
                            : other)
                    .toList();
        }
        List<String> top = maze.first(OddLines.SAMPLE);
        boolean hasHeader = top.stream().limit(1).anyMatch(MovingAiRows::isFirstLine);
        if (others.stream().anyMatch(other -> hasHeader || other.options().has(Option.MARGIN))) {
            // The first lines were understood, and what is unclear lies in the rows.
            return others;
        }
        List<String> bottom = maze.last(OddLines.SAMPLE);
        int above = keepsAll(Option.SKIP_ROWS) ? 0 : OddLines.likely(top, options.legend());
        int below = keepsAll(Option.SKIP_FOOTER) ? 0 : OddLines.likely(bottom, options.legend());
        List<Candidate> likely = new ArrayList<>();
        List<Candidate> unlikely = new ArrayList<>();
        if (above > 0) {
            (OddLines.haveWords(top.subList(0, above)) ? likely : unlikely).add(skipAbove(above));
        }
        if (below > 0) {
            (OddLines.haveWords(bottom.subList(0, below)) ? likely : unlikely).add(skipBelow(below));
        }
        if (top.size() > 2 && !options.has(Option.SKIP_ROWS)) {
            unlikely.add(skipAbove(1));
        }
        // A legend would make tiles of a title's letters. One for the rows alone follows once the title is skipped.
        // Where every line has words, such as "wall" and "open", those are the cells.
        boolean hasTitle = !likely.isEmpty() && !top.stream().map(List::of).allMatch(OddLines::haveWords);
        Stream<Candidate> rest =
                others.stream().filter(other -> !hasTitle || !other.options().has(Option.LEGEND));
        return Stream.of(likely.stream(), rest, unlikely.stream().map(Candidate::asUnlikely))
                .flatMap(Function.identity())
                .toList();
    }

    private Candidate skipAbove(int lines) {
        int skipped = maze.linesAboveIn(file) + lines;
        return Candidate.of("The first " + noPartOfTheMaze(skipped), Option.SKIP_ROWS, skipped);
    }

    private Candidate skipBelow(int lines) {
        int skipped = maze.linesBelowIn(file) + lines;
        return Candidate.of("The last " + noPartOfTheMaze(skipped), Option.SKIP_FOOTER, skipped);
    }

    private static String noPartOfTheMaze(int lines) {
        return (lines == 1 ? "line is" : lines + " lines are") + " no part of the maze.";
    }
}
