package dev.mazeway.oracle;

/** When a diagonal step is allowed. The names are those of the request's {@code diagonal} field. */
public enum Corners {
    NEVER,
    BOTH_SIDES_OPEN,
    ONE_SIDE_OPEN,
    ALWAYS;

    boolean allows(boolean oneSideOpen, boolean otherSideOpen) {
        return switch (this) {
            case NEVER -> false;
            case BOTH_SIDES_OPEN -> oneSideOpen && otherSideOpen;
            case ONE_SIDE_OPEN -> oneSideOpen || otherSideOpen;
            case ALWAYS -> true;
        };
    }
}
