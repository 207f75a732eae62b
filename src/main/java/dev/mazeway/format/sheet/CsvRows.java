package dev.mazeway.format.sheet;

import dev.mazeway.format.SizeLimits;
import dev.mazeway.maze.Legend;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A CSV or TSV text. */
public record CsvRows(String text, char separator, SizeLimits limits) implements SheetRows {
    /** The parser holds a whole row, so a row may have this many characters for each cell of the longest side. */
    private static final int CHARACTERS_PER_CELL = 32;

    private static final int READ_AHEAD = 1 << 14;
    /** Where a text has several, the first of them separates its fields. */
    public static final List<Character> SEPARATORS = List.of('\t', ';', ',');

    public static final Pattern EXCEL_SEPARATOR_LINE = Pattern.compile("\"?sep=([,;\\t])\"?\\R");

    /** R's write.table separates by blanks, and quotes the names of the columns. */
    private static final Pattern QUOTED_NAMES = Pattern.compile("\"\\p{L}[\\w.]*+\" \"\\p{L}");

    /** The separator is the one declared, else a tab, a semicolon or a comma; but no tab that only indents, nor a symbol of the legend. */
    static Optional<SheetRows> ifSeparated(String text, Legend legend, SizeLimits limits) {
        Matcher declared = EXCEL_SEPARATOR_LINE.matcher(text);
        if (declared.lookingAt()) {
            return Optional.of(new CsvRows(
                    text.substring(declared.end()), declared.group(1).charAt(0), limits));
        }
        if (QUOTED_NAMES.matcher(text).lookingAt()) {
            return Optional.of(new CsvRows(text, ' ', limits));
        }
        return SEPARATORS.stream()
                .filter(mark -> text.indexOf(mark) >= 0 && !legend.defines(mark.toString()))
                .filter(mark -> mark != '\t' || separatesByTabs(text))
                .findFirst()
                .map(mark -> new CsvRows(text, mark, limits));
    }

    private static boolean separatesByTabs(String text) {
        return text.lines().anyMatch(line -> line.strip().indexOf('\t') >= 0)
                || text.lines().allMatch(line -> line.isBlank() || Tile.isOneCharacter(line.strip()));
    }

    @Override
    public boolean hasDecimalCommas() {
        return separator != ',';
    }

    @Override
    public boolean isCsv() {
        return true;
    }

    @Override
    public List<List<String>> firstRows(int count) {
        List<List<String>> rows = new ArrayList<>();
        readWhile(fields -> {
            if (!SheetValues.isEmptyLine(fields)) {
                rows.add(List.of(fields));
            }
            return rows.size() < count;
        });
        return rows;
    }

    @Override
    public void forEachRow(Consumer<String[]> action) {
        readWhile(fields -> {
            action.accept(fields);
            return true;
        });
    }

    private void readWhile(Predicate<String[]> wantsMore) {
        RowLimitedReader reader = new RowLimitedReader();
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        int row = 0;
        try (CSVParser parser = format.parse(reader)) {
            for (CSVRecord record : parser) {
                reader.charactersInRow = 0;
                if (!wantsMore.test(record.values())) {
                    return;
                }
                row++;
            }
        } catch (IOException | UncheckedIOException broken) {
            throw Refusal.invalidMaze(
                    "Row " + row + " (counting from 0) has a quote that is not closed, or text after one.");
        }
    }

    private final class RowLimitedReader extends StringReader {
        private long charactersInRow;

        RowLimitedReader() {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            limits.checkSide((charactersInRow - READ_AHEAD) / CHARACTERS_PER_CELL);
            charactersInRow += length;
            return super.read(buffer, offset, length);
        }
    }
}
