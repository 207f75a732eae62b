package dev.mazeway.api.json;

import org.jspecify.annotations.Nullable;

/** A number whose field was sent. Its value is none if that was {@code null}, which is how JavaScript writes Infinity. */
public record SentNumber(@Nullable Double value) {}
