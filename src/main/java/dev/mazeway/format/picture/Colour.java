package dev.mazeway.format.picture;

/** What matters of a pixel, packed into an {@code int}: its luma, whether it is a grey, and whether it is a mark. */
final class Colour {
    static final double WHITE = 255;

    private static final int START = 1;
    private static final int GOAL = 2;
    private static final int GREY = 4;
    private static final int FLAG_BITS = 3;
    private static final int STEPS_PER_LEVEL = 1024;

    /** A mark has one channel above the first of these, and two below the second. */
    private static final double STRONG = 160;

    private static final double WEAK = 96;

    /** The most by which the channels of a grey differ. */
    private static final double GREY_SPREAD = 12;

    private Colour() {}

    static int of(double red, double green, double blue) {
        double brighter = Math.max(red, green);
        double darker = Math.min(red, green);
        int flags = blue < WEAK && brighter > STRONG && darker < WEAK
                ? (green > red ? START : GOAL)
                : Math.max(brighter, blue) - Math.min(darker, blue) <= GREY_SPREAD ? GREY : 0;
        return ((int) ((299 * red + 587 * green + 114 * blue) * STEPS_PER_LEVEL / 1000) << FLAG_BITS) | flags;
    }

    static double luma(int colour) {
        return (double) (colour >> FLAG_BITS) / STEPS_PER_LEVEL;
    }

    /** The luma as a whole number from 0 to 255. */
    static int level(int colour) {
        return (colour >> FLAG_BITS) / STEPS_PER_LEVEL;
    }

    static boolean isGrey(int colour) {
        return (colour & GREY) != 0;
    }

    static boolean isStart(int colour) {
        return (colour & START) != 0;
    }

    static boolean isMark(int colour) {
        return (colour & (START | GOAL)) != 0;
    }
}
