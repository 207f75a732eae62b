package dev.mazeway.format.graph;

import com.carrotsearch.hppc.DoubleArrayList;
import dev.mazeway.format.sheet.SheetNumbers;
import dev.mazeway.maze.Refusal;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One attribute of the edges. Only its numbers are kept, and a fault in it matters only if it is chosen as the cost. */
final class Column {
    /** A number with a unit or a currency counts, so that such a column is refused rather than overlooked. */
    private static final Pattern LIKE_A_NUMBER = Pattern.compile("[-+−(\\p{Sc} ]{0,3}+[.,]?\\d");

    private final String name;
    private final int number;
    private final SheetNumbers numbers;
    private final DoubleArrayList values = new DoubleArrayList();
    private int filledCells;
    private int numericCells;
    private @Nullable Refusal firstFault;

    /**
     * @param name empty if the file has no header
     * @param number its place among the file's columns, from 0
     */
    Column(String name, int number, boolean hasDecimalCommas) {
        this.name = name;
        this.number = number;
        this.numbers = new SheetNumbers(hasDecimalCommas);
    }

    /** Returns how many more values it now holds. */
    int set(int edge, String text, int line) {
        if (text.isEmpty()) {
            return 0;
        }
        filledCells++;
        boolean isLikeANumber = LIKE_A_NUMBER.matcher(text).lookingAt();
        numericCells += isLikeANumber ? 1 : 0;
        if (firstFault != null) {
            return 0;
        }
        try {
            return store(edge, parse(text, line));
        } catch (Refusal fault) {
            firstFault = fault;
            return 0;
        }
    }

    private double parse(String text, int line) {
        double value = numbers.parse(text, line - 1, number);
        if (value < 0) {
            throw EdgeTable.refusal(
                    line, "has the negative cost " + Refusal.quote(text) + ". A cost must be 0 or more.");
        }
        if (Double.isNaN(value)) {
            throw EdgeTable.refusal(
                    line,
                    "has " + Refusal.quote(text)
                            + " for a cost. Write a number such as 1234.5, without units or thousands marks, or leave the edge out.");
        }
        return Math.abs(value);
    }

    private int store(int edge, double value) {
        int before = values.size();
        while (values.size() <= edge) {
            values.add(Double.NaN);
        }
        values.set(edge, value);
        return values.size() - before;
    }

    String name() {
        return name;
    }

    int number() {
        return number;
    }

    boolean isEmpty() {
        return filledCells == 0;
    }

    boolean isNumeric() {
        return !isEmpty() && 2 * numericCells >= filledCells;
    }

    boolean isAllOnes() {
        return firstFault == null && IntStream.range(0, values.size()).allMatch(edge -> values.get(edge) == 1);
    }

    /** NaN for each edge whose cell is empty. */
    double[] toCosts(int edgeCount) {
        if (firstFault != null) {
            throw firstFault;
        }
        numbers.finish();
        return IntStream.range(0, edgeCount)
                .mapToDouble(edge -> edge < values.size() ? values.get(edge) : Double.NaN)
                .toArray();
    }
}
