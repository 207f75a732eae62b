package dev.mazeway.format.sheet;

import java.util.function.Consumer;

/** A table of text, split into rows and fields. */
public interface SheetRows {
    void forEachRow(Consumer<String[]> action);

    /** Whether a comma in a number is its decimal mark. */
    default boolean hasDecimalCommas() {
        return false;
    }

    /** Whether it has separators, as a spreadsheet program or pandas writes them. Those may add labels to the cells. */
    default boolean isCsv() {
        return false;
    }
}
