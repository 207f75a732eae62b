package dev.mazeway.api.json;

/**
 * A layout as one text with line breaks, whichever of its three forms it was sent in.
 *
 * @param hasBlankCells whether a list of symbols held a blank, which is then a cell and never spacing
 */
public record LayoutText(String text, boolean hasBlankCells) {}
