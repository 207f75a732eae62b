package dev.mazeway.format;

import dev.mazeway.maze.Refusal;

/** How large a maze may be. Readers ask before they allocate. */
public record SizeLimits(int cells, int side, long unpackedBytes) {
    public static final SizeLimits DEFAULT = new SizeLimits(2048 * 2048, 16_384, 32 << 20);

    public void check(long width, long height) {
        checkSide(Math.max(width, height));
        if (width * height > cells) {
            throw Refusal.tooLarge("A maze of " + width + "×" + height + " cells or more", cells, "cells");
        }
    }

    public void checkSide(long length) {
        if (length > side) {
            throw Refusal.tooLarge("A side of " + length + " cells or more", side, "side");
        }
    }

    void checkUnpacked(long bytes) {
        if (bytes > unpackedBytes) {
            throw Refusal.tooLarge("The file's size in bytes, once unpacked,", unpackedBytes, "body-size");
        }
    }
}
