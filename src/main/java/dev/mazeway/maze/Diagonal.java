package dev.mazeway.maze;

/** When a diagonal step is legal, going by the two cells beside it. */
public enum Diagonal {
    NEVER(3),
    BOTH_SIDES_OPEN(2),
    ONE_SIDE_OPEN(1),
    ALWAYS(0);

    private final int sidesNeeded;

    Diagonal(int sidesNeeded) {
        this.sidesNeeded = sidesNeeded;
    }

    boolean allows(int openSides) {
        return openSides >= sidesNeeded;
    }
}
