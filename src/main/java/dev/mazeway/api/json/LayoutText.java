package dev.mazeway.api.json;

import dev.mazeway.format.Option;
import dev.mazeway.format.Readings;
import dev.mazeway.format.SizeLimits;
import dev.mazeway.format.text.TextFileReader;
import dev.mazeway.format.text.TextSource;
import java.util.List;

/**
 * A layout, whichever of its three forms it was sent in.
 *
 * @param rows a string for each row, or the one string with line breaks
 * @param hasBlankCells whether a list of symbols held a blank, which is then a cell and never spacing
 */
public record LayoutText(List<String> rows, TextSource form, boolean hasBlankCells) {
    public Readings.Source source(SizeLimits limits) {
        return options -> TextFileReader.read(
                rows,
                form,
                hasBlankCells ? options.with(Option.LEGEND, options.legend().withBlankCells()) : options,
                limits);
    }
}
