package dev.mazeway.format;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.procedures.IntDoubleProcedure;
import dev.mazeway.maze.Refusal;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The rectangle of cells in a CSV or TSV text, without the empty rows and columns at its bottom and right. */
final class CsvRows {
    /** The parser holds a whole row, so a row may have this many characters for each cell of the longest side. */
    private static final int CHARACTERS_PER_CELL = 32;

    private static final int READ_AHEAD = 1 << 14;
    private static final Pattern EXCEL_SEPARATOR_LINE = Pattern.compile("\"?sep=([,;\\t])\"?\\R");

    /** What a cell's text stands for. */
    interface Meaning {
        double of(String text, int row, int column);
    }

    /** Rows that end at their last cell that is not empty; an empty one is NaN. */
    record Values(List<double[]> rows, int width) {
        int cellCount() {
            return width * rows.size();
        }

        void forEachCell(double empty, IntDoubleProcedure action) {
            int cell = 0;
            for (double[] row : rows) {
                for (int column = 0; column < width; column++) {
                    action.apply(cell++, column < row.length && !Double.isNaN(row[column]) ? row[column] : empty);
                }
            }
        }
    }

    private final String text;
    private final char separator;
    private final SizeLimits limits;
    private long charactersInRow;

    CsvRows(String file, Legend legend, SizeLimits limits) {
        Matcher declared = EXCEL_SEPARATOR_LINE.matcher(file);
        this.text = declared.lookingAt() ? file.substring(declared.end()) : file;
        this.separator = separatorOf(file, legend).orElse(',');
        this.limits = limits;
    }

    /** The one declared, else a tab, a semicolon or a comma; but no tab that only indents, nor a symbol of the legend. */
    static Optional<Character> separatorOf(String text, Legend legend) {
        Matcher declared = EXCEL_SEPARATOR_LINE.matcher(text);
        if (declared.lookingAt()) {
            return Optional.of(declared.group(1).charAt(0));
        }
        return Stream.of('\t', ';', ',')
                .filter(mark -> text.indexOf(mark) >= 0 && !legend.defines(mark.toString()))
                .filter(mark -> mark != '\t' || separatesByTabs(text))
                .findFirst();
    }

    private static boolean separatesByTabs(String text) {
        return text.lines().anyMatch(line -> line.strip().indexOf('\t') >= 0)
                || text.lines().allMatch(line -> Sheet.length(line.strip()) <= 1);
    }

    static String describe(String text, int row, int column) {
        return "The cell " + Refusal.quote(text) + " at " + Symbols.place(row, column);
    }

    static String titleHint(int row) {
        return row == 0 ? " If that row is a title or a header, remove it." : "";
    }

    boolean hasDecimalCommas() {
        return separator != ',';
    }

    Values read(Meaning meaning) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        Rectangle rectangle = new Rectangle();
        try (CSVParser parser = format.parse(new RowLimitedReader())) {
            for (CSVRecord record : parser) {
                charactersInRow = 0;
                rectangle.add(record, meaning);
            }
        } catch (IOException | UncheckedIOException broken) {
            throw Refusal.invalidMaze("Row " + rectangle.rowsSeen
                    + " (counting from 0) has a quote that is not closed, or text after one.");
        }
        return rectangle.finish();
    }

    private final class RowLimitedReader extends StringReader {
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

    private final class Rectangle {
        private static final double[] EMPTY_ROW = new double[0];

        private final List<double[]> rows = new ArrayList<>();
        private final IntArrayList cellsInRow = new IntArrayList();
        private final CsvLabels labels = new CsvLabels();
        private int rowsSeen;
        private int width;

        void add(CSVRecord record, Meaning meaning) {
            double[] values = new double[record.size()];
            int length = 0;
            for (int column = 0; column < values.length; column++) {
                String cell = cell(record, column);
                if (cell.isEmpty()) {
                    values[column] = Double.NaN;
                } else {
                    values[column] = meaning.of(cell, rowsSeen, column);
                    length = column + 1;
                }
            }
            if (rowsSeen == 0 && values.length == 1 && length == 0) {
                return;
            }
            if (rowsSeen++ < limits.side()) {
                cellsInRow.add(values.length);
            }
            if (length > 0) {
                width = Math.max(width, length);
                limits.check(width, rowsSeen);
                rows.addAll(Collections.nCopies(rowsSeen - 1 - rows.size(), EMPTY_ROW));
                rows.add(length == values.length ? values : Arrays.copyOf(values, length));
                labels.see(rowsSeen - 1, length, column -> cell(record, column));
            }
        }

        private static String cell(CSVRecord record, int column) {
            return record.get(column).replace('\u00A0', ' ').strip();
        }

        Values finish() {
            if (rows.isEmpty()) {
                throw Refusal.invalidMaze(
                        "The spreadsheet has no cells. Fill in at least its last row and its last column.");
            }
            for (int row = 0; row < rows.size(); row++) {
                if (cellsInRow.get(row) == 1 && rows.get(row).length == 0 && width > 1) {
                    throw Refusal.invalidMaze(
                            "Row " + row
                                    + " (counting from 0) is an empty line. Remove it or, for a row of floor, give it its separators.");
                }
                if (cellsInRow.get(row) < width) {
                    throw Refusal.invalidMaze(
                            "Row %d (counting from 0) has %d cells, but others have %d. Give every row the same number.%s"
                                    .formatted(row, cellsInRow.get(row), width, titleHint(row)));
                }
            }
            labels.refuseAny(width, rows.size());
            return new Values(rows, width);
        }
    }
}
