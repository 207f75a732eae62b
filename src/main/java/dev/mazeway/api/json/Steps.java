package dev.mazeway.api.json;

import java.util.function.IntUnaryOperator;

/** A list of directions by ordinal that is written as their names, with "" for the ordinal after the last. */
public record Steps(int count, IntUnaryOperator at) {}
