package dev.mazeway.format;

import dev.mazeway.maze.Refusal;
import java.util.regex.Pattern;

/** The numbers of one spreadsheet, which must agree on their decimal mark. */
final class SheetNumbers {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?+(?:\\d{1,40}+(?:\\.\\d{0,40}+)?+|\\.\\d{1,40}+)(?:[eE][-+]?+\\d{1,3}+)?+");
    private static final char TYPESET_MINUS = '−';

    private final boolean takesCommas;
    private char decimalMark;

    SheetNumbers(boolean takesCommas) {
        this.takesCommas = takesCommas;
    }

    /** NaN if the text is no number. */
    double parse(String text, int row, int column) {
        String plain = (takesCommas ? text.replace(',', '.') : text).replace(TYPESET_MINUS, '-');
        if (!NUMBER.matcher(plain).matches()) {
            return Double.NaN;
        }
        int at = plain.indexOf('.');
        if (at >= 0) {
            if (decimalMark != 0 && decimalMark != text.charAt(at)) {
                throw Refusal.invalidMaze(CsvRows.describe(text, row, column) + " has '" + text.charAt(at)
                        + "' where earlier cells have '" + decimalMark
                        + "', so one of them may mark thousands. Use one decimal mark and no thousands marks.");
            }
            decimalMark = text.charAt(at);
        }
        return Double.parseDouble(plain);
    }

    /** The one spelling of a whole number, so that 7, 7.0 and 07 are the same tile; any other text as it is. */
    String symbol(String text, int row, int column) {
        double number = parse(text, row, column);
        return number == (int) number ? Integer.toString((int) number) : text;
    }
}
