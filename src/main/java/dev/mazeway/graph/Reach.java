package dev.mazeway.graph;

/**
 * From where a goal counts as reached. A shelf is always reached from its faces, and only the radius widens those.
 *
 * @param radius from so many steps away, counted through walls
 * @param beside also from any cell that could step onto the goal
 */
public record Reach(int radius, boolean beside) {
    public static final Reach EXACT = new Reach(0, false);

    public static Reach within(int radius) {
        return new Reach(radius, false);
    }

    /** Whether the agent must stand on the goal itself. */
    public boolean isExact() {
        return radius == 0 && !beside;
    }
}
