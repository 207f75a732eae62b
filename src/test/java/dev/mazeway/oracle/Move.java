package dev.mazeway.oracle;

import java.util.Arrays;

/** The eight steps, in the order in which a search tries them. */
public enum Move {
    NORTH("North", 0, -1),
    SOUTH("South", 0, 1),
    EAST("East", 1, 0),
    WEST("West", -1, 0),
    NORTH_EAST("NorthEast", 1, -1),
    NORTH_WEST("NorthWest", -1, -1),
    SOUTH_EAST("SouthEast", 1, 1),
    SOUTH_WEST("SouthWest", -1, 1);

    final String action;
    final int dx;
    final int dy;

    Move(String action, int dx, int dy) {
        this.action = action;
        this.dx = dx;
        this.dy = dy;
    }

    static Move named(String action) {
        return Arrays.stream(values())
                .filter(move -> move.action.equals(action))
                .findAny()
                .orElseThrow(() -> new AssertionError("No such action: " + action));
    }

    public Move opposite() {
        return Arrays.stream(values())
                .filter(move -> move.dx == -dx && move.dy == -dy)
                .findAny()
                .orElseThrow();
    }

    /** The smaller angle to another move, in right angles. */
    double quartersTo(Move other) {
        double angle = Math.atan2(dx * other.dy - dy * other.dx, dx * other.dx + dy * other.dy);
        return Math.round(Math.abs(Math.toDegrees(angle))) / 90.0;
    }

    boolean isDiagonal() {
        return dx != 0 && dy != 0;
    }
}
