package dev.mazeway.api.json;

/** Ordinals of directions that are written as a list of their names. */
public record Actions(byte[] steps) {
    public static final Actions NONE = new Actions(new byte[0]);
}
