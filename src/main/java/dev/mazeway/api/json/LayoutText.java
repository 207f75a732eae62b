package dev.mazeway.api.json;

/** A layout as one text with line breaks, whichever of its three forms it was sent in. */
public record LayoutText(String text) {}
