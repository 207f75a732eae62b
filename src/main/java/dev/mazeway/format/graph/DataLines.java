package dev.mazeway.format.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A text without its comments and empty lines, which would be slow to parse as rows.
 *
 * @param numbers those of the lines that are left, from 1
 * @param lastComment the last comment above them, without its mark
 * @param doubtfulLine the first comment that begins as a row with a name such as #1 would, or 0
 */
record DataLines(String text, BitSet numbers, String lastComment, int doubtfulLine) {
    private static final Pattern COMMENT = Pattern.compile("[ \\t]*+(?:[#%]|\"?sep=|END OF INPUT)");

    /** A comment with a later name is only doubtful, so this bounds the memory without risking a misread. */
    private static final int MAX_MARKED_NAMES = 100_000;

    static DataLines of(String whole, int linesToSkip) {
        return read(whole, linesToSkip, Set.of(), ',');
    }

    /** These lines and those that only seem to be comments, since they begin with a name such as #1 that a row has too. */
    DataLines withMarkedNames(String whole, int linesToSkip, char separator) {
        if (text.indexOf('#') < 0 && text.indexOf('%') < 0) {
            return this;
        }
        Set<String> names = text.lines()
                .flatMap(Pattern.compile(separator == ' ' ? "\\s" : String.valueOf(separator))::splitAsStream)
                .map(cell -> cell.replace("\"", "").strip())
                .filter(DataLines::isMarkedName)
                .distinct()
                .limit(MAX_MARKED_NAMES)
                .collect(Collectors.toSet());
        return names.isEmpty() ? this : read(whole, linesToSkip, names, separator);
    }

    static boolean isMarkedName(String cell) {
        return cell.length() > 1 && "#%".indexOf(cell.charAt(0)) >= 0 && Character.isLetterOrDigit(cell.charAt(1));
    }

    private static DataLines read(String whole, int linesToSkip, Set<String> names, char separator) {
        StringBuilder text = new StringBuilder();
        BitSet numbers = new BitSet();
        String lastComment = "";
        int doubtfulLine = 0;
        Iterator<String> lines = whole.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            if (number <= linesToSkip || line.isBlank()) {
                continue;
            }
            boolean isComment = COMMENT.matcher(line).lookingAt();
            String name = isComment && !names.isEmpty() ? markedName(line, separator) : "";
            if (!isComment || names.contains(name)) {
                text.append(line).append('\n');
                numbers.set(number);
            } else {
                lastComment = numbers.isEmpty() ? line.strip().substring(1).strip() : lastComment;
                doubtfulLine = doubtfulLine == 0 && !name.isEmpty() ? number : doubtfulLine;
            }
        }
        return new DataLines(text.toString(), numbers, lastComment, doubtfulLine);
    }

    /** The name such as #1 that a line would begin with if it were an edge, or else nothing. */
    private static String markedName(String line, char separator) {
        List<String> cells = split(line.strip(), separator, 3);
        boolean mayBeEdge = cells.size() > 1
                && isMarkedName(cells.get(0))
                && Header.of(new Row(0, List.of(cells.get(0).substring(1), cells.get(1))))
                        .isEmpty();
        return mayBeEdge ? cells.get(0) : "";
    }

    /** Splits a comment, whose quotes need not be closed, into at most so many cells. */
    static List<String> split(String comment, char separator, int limit) {
        return Arrays.stream(comment.split(separator == ' ' ? "\\s+" : String.valueOf(separator), limit))
                .map(String::strip)
                .toList();
    }
}
