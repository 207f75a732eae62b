package dev.mazeway.format.sheet;

import dev.mazeway.format.Numerals;
import dev.mazeway.maze.Refusal;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The numbers of one spreadsheet, which must leave no doubt about their decimal mark. */
public final class SheetNumbers {
    private static final Pattern LIKE_THOUSANDS = Pattern.compile("-?[1-9]\\d{0,2}\\.\\d{3}");
    private static final char TYPESET_MINUS = '−';
    private static final int MAX_REMEMBERED = 4096;

    private final boolean takesCommas;

    /** Most sheets repeat a few numbers, and looking one up is far quicker than parsing it. */
    private final Map<String, Double> remembered = new HashMap<>();

    private char decimalMark;
    private boolean hasClearFraction;
    private boolean hasBareNumber;
    private @Nullable String firstDoubtful;

    public SheetNumbers(boolean takesCommas) {
        this.takesCommas = takesCommas;
    }

    /** NaN if the text is no number. */
    public double parse(String text, int row, int column) {
        Double known = remembered.get(text);
        if (known != null) {
            return known;
        }
        String plain = (takesCommas ? text.replace(',', '.') : text).replace(TYPESET_MINUS, '-');
        double value = Numerals.parse(plain);
        if (Double.isNaN(value)) {
            return value;
        }
        if (plain.indexOf('.') < 0) {
            hasBareNumber |= value > 0;
        } else if (takesCommas) {
            noteMark(text, plain, row, column);
        }
        if (remembered.size() < MAX_REMEMBERED) {
            remembered.put(text, value);
        }
        return value;
    }

    private void noteMark(String text, String plain, int row, int column) {
        char mark = text.charAt(plain.indexOf('.'));
        if (decimalMark != 0 && decimalMark != mark) {
            throw Refusal.invalidMaze(SheetValues.describe(text, row, column) + " has '" + mark
                    + "' where earlier cells have '" + decimalMark
                    + "', so one of them may mark thousands. Use one decimal mark and no thousands marks.");
        }
        decimalMark = mark;
        hasClearFraction = hasClearFraction || !LIKE_THOUSANDS.matcher(plain).matches();
        if (!hasClearFraction && firstDoubtful == null) {
            firstDoubtful = SheetValues.describe(text, row, column);
        }
    }

    /** Call once all cells are read. Among whole numbers alone, 1,250 may be either of two numbers. */
    public void finish() {
        if (firstDoubtful != null && hasBareNumber && !hasClearFraction) {
            throw Refusal.invalidMaze(
                    firstDoubtful
                            + " may have a decimal mark or a thousands mark. Leave out thousands marks, or add a 0 to a fraction.");
        }
    }

    /** The one spelling of a whole number, so that 7, 7.0 and 07 are the same tile; any other text as it is. */
    static String symbol(String text, double number) {
        return number == (int) number ? Integer.toString((int) number) : text;
    }
}
