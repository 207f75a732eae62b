package dev.mazeway.fleet.rules;

/** On squares, a heading is one of the actions 0 to 3, which are North, South, East and West. */
public final class Headings {
    public static final int COUNT = 4;

    /** The heading of an agent whose first step is free, and the direction of a link or of a graph's edge. */
    public static final int NONE = COUNT;

    private Headings() {}

    public static int rightAngles(int heading, int direction) {
        if (heading == direction || heading == NONE || direction == NONE) {
            return 0;
        }
        return heading / 2 == direction / 2 ? 2 : 1;
    }

    /** A step without a direction keeps the heading. */
    public static int after(int heading, int direction) {
        return direction == NONE ? heading : direction;
    }
}
