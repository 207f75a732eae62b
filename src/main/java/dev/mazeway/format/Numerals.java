package dev.mazeway.format;

import java.util.regex.Pattern;

/** Numbers as files write them. */
public final class Numerals {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?+(?:\\d{1,40}+(?:\\.\\d{0,40}+)?+|\\.\\d{1,40}+)(?:[eE][-+]?+\\d{1,3}+)?+");
    private static final Pattern INFINITY =
            Pattern.compile("[-+]?(inf|infinity|∞|np\\.inf|math\\.inf)", Pattern.CASE_INSENSITIVE);

    private Numerals() {}

    /** A number with a decimal point, or NaN. */
    public static double parse(String text) {
        return NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    }

    /** The same, with 0 for all that stands for a wall: numbers below 0, and infinity. */
    public static double parseCost(String text) {
        return isInfinity(text) ? 0 : Math.max(0, parse(text));
    }

    public static boolean isInfinity(String text) {
        return INFINITY.matcher(text).matches();
    }
}
