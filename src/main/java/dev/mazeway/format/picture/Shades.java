package dev.mazeway.format.picture;

import dev.mazeway.format.Ambiguity;
import dev.mazeway.format.Candidate;
import dev.mazeway.format.Option;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Counts a picture's pixels by their luma, to notice where the usual threshold between wall and floor would be a guess. */
final class Shades {
    static final double USUAL_THRESHOLD = 127.5;

    private static final int LEVELS = 256;

    /** A colour matters once it covers one part in this many. */
    private static final int PARTS = 20;

    /** Dark pixels that cover less than one part in this many are specks, and no sign that the walls are dark. */
    private static final int PARTS_OF_SPECKS = 200;

    /** The greys in which a robot's map draws what it has not seen lie from the usual threshold up to this. */
    private static final int LIGHTEST_GREY = 230;

    /** Levels that are closer than this are one colour, which compression has blurred. */
    private static final int MIN_CONTRAST = 4;

    /** Levels are counted as if walls were dark, so an inverted picture's are mirrored. */
    private final boolean isInverted;

    private final long[] counts = new long[LEVELS];

    /** The pixels that are one grey with their eight neighbours. The blur along an edge has none. */
    private final long[] flatGreys = new long[LEVELS];

    private final int[] above;

    /** For each column, in how many rows up to the last the pixel and the two beside it have been the same. */
    private final int[] flatRows;

    private long pixels;

    Shades(int width, boolean isInverted) {
        this.isInverted = isInverted;
        this.above = new int[width];
        this.flatRows = new int[width];
    }

    /** Takes the rows in order. */
    void add(int[] row) {
        for (int x = 0; x < row.length; x++) {
            int colour = row[x];
            int level = isInverted ? LEVELS - 1 - Colour.level(colour) : Colour.level(colour);
            counts[level] += Colour.isMark(colour) ? 0 : 1;
            if (level > USUAL_THRESHOLD
                    && level <= LIGHTEST_GREY
                    && Colour.isGrey(colour)
                    && x > 0
                    && x < row.length - 1
                    && row[x - 1] == colour
                    && row[x + 1] == colour) {
                flatRows[x] = above[x] == colour ? flatRows[x] + 1 : 1;
                flatGreys[level] += flatRows[x] >= 3 ? 1 : 0;
            } else {
                flatRows[x] = 0;
            }
        }
        System.arraycopy(row, 0, above, 0, row.length);
        pixels += row.length;
    }

    void refuseDoubt() {
        int[] present =
                IntStream.range(0, LEVELS).filter(level -> counts[level] > 0).toArray();
        if (present.length < 2) {
            return;
        }
        int lightest = present[present.length - 1];
        int grey = commonest(flatGreys, level -> true);
        boolean hasWall = present[0] < USUAL_THRESHOLD;
        if (hasWall && lightest > LIGHTEST_GREY && flatGreys[grey] * PARTS >= pixels) {
            throw new Ambiguity(
                    "Much of the picture is a grey of luma " + shown(grey)
                            + ", in which a robot's map draws what it has not seen. Say with threshold whether that is wall.",
                    threshold("The grey is wall.", (grey + lightest) / 2.0),
                    threshold("The grey is floor.", USUAL_THRESHOLD));
        }
        int first = commonest(counts, level -> true);
        int second = commonest(counts, level -> Math.abs(level - first) >= MIN_CONTRAST);
        long dark = Arrays.stream(counts, 0, (int) USUAL_THRESHOLD + 1).sum();
        boolean isAllFloor = dark * PARTS_OF_SPECKS < pixels;
        if ((isAllFloor || lightest < USUAL_THRESHOLD) && counts[second] * PARTS >= pixels) {
            String all = isAllFloor ? "floor" : "wall";
            throw new Ambiguity(
                    "The picture's two main colours, of luma %d and %d, would both be %s. Say with threshold where wall ends."
                            .formatted(shown(first), shown(second), all),
                    threshold(
                            "The " + (isInverted ? "lighter" : "darker") + " colour is wall, and the other floor.",
                            (first + second) / 2.0),
                    threshold("Both colours are " + all + ".", USUAL_THRESHOLD));
        }
    }

    private static int commonest(long[] byLevel, IntPredicate among) {
        return IntStream.range(0, LEVELS)
                .filter(among)
                .reduce((a, b) -> byLevel[b] > byLevel[a] ? b : a)
                .orElseThrow();
    }

    private int shown(int level) {
        return isInverted ? LEVELS - 1 - level : level;
    }

    private Candidate threshold(String description, double level) {
        return Candidate.of(description, Option.THRESHOLD, isInverted ? Colour.WHITE - level : level);
    }
}
