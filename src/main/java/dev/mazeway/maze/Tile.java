package dev.mazeway.maze;

import org.jspecify.annotations.Nullable;

/**
 * A category of cell.
 *
 * @param symbol how the caller draws it
 * @param cost of entering it; 0 for a wall
 * @param exits the {@link Direction#bit()}s of the only steps that leave it; a tile with one is not entered against it
 * @param walls the bits of the sides that no step crosses, either way
 * @param faces on a wall, the bits of the only sides from which it is reached as a goal; 0 if it is no shelf
 * @param base the tile on which it lies, if a change made it by adding a cost
 */
public record Tile(
        String symbol,
        double cost,
        @Nullable Role role,
        int exits,
        int walls,
        int faces,
        @Nullable Base base) {
    /** A tile's symbol and its own cost, and the cost on top of that. It counts whenever the tile is open. */
    public record Base(String symbol, double cost, double addedCost) {}

    public static final int ANY_EXIT = -1;
    public static final String COST_RULE = "must lie between 1e-12 and 1e12";

    private static final double MIN_COST = 1e-12;
    private static final double MAX_COST = 1e12;

    public Tile(String symbol, double cost, @Nullable Role role) {
        this(symbol, cost, role, ANY_EXIT, 0, 0);
    }

    public Tile(String symbol, double cost, @Nullable Role role, int exits, int walls, int faces) {
        this(symbol, cost, role, exits, walls, faces, null);
    }

    public Tile drawnAs(String other) {
        return new Tile(other, cost, role, exits, walls, faces, base);
    }

    /** This tile with a cost on top. The result has no symbol yet, and a wall stays a wall. */
    public Tile plus(double more) {
        Base below = base == null
                ? new Base(symbol, cost, more)
                : new Base(base.symbol(), base.cost(), base.addedCost() + more);
        return new Tile("", isOpen() ? cost + more : 0, role, exits, walls, faces, below);
    }

    public Tile withoutAddedCost() {
        return base == null ? this : new Tile(base.symbol(), base.cost(), role, exits, walls, faces);
    }

    /** Whether its cost is all that there is to say about it. */
    public boolean isPlain() {
        return role == null && exits == ANY_EXIT && walls == 0 && faces == 0;
    }

    public static Tile wall(String symbol) {
        return new Tile(symbol, 0, null);
    }

    public static Tile floor(String symbol) {
        return new Tile(symbol, 1, null);
    }

    public static Tile mark(String symbol, Role role) {
        return new Tile(symbol, 1, role);
    }

    public static boolean isValidCost(double cost) {
        return cost >= MIN_COST && cost <= MAX_COST;
    }

    public static boolean isOneCharacter(String symbol) {
        return symbol.codePointCount(0, symbol.length()) == 1;
    }

    public static boolean isGridSymbol(String symbol) {
        return symbol.matches("0|-?[1-9]\\d{0,9}") && Long.parseLong(symbol) == (int) Long.parseLong(symbol);
    }

    public boolean isOpen() {
        return cost > 0;
    }

    /** Whether it is a wall that is reached from certain sides. */
    public boolean isShelf() {
        return faces != 0;
    }

    public boolean limitsExits() {
        return isOpen() && exits != ANY_EXIT;
    }
}
