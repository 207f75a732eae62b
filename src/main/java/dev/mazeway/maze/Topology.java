package dev.mazeway.maze;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How the cells of a maze are joined, beyond being squares side by side.
 *
 * <p>An action is the ordinal of a {@link Direction} or, from {@link Direction#COUNT} up, stands for the links of one name.
 *
 * @param linkActions the names of the links' actions, each once
 */
public record Topology(@Nullable Wrap wrap, @Nullable Hex hex, List<Link> links, List<String> linkActions) {
    public static final Topology PLAIN = new Topology(null, null, List.of());

    /** Every action fits a {@code char}. */
    public static final int MAX_LINKS = 60_000;

    /** What an agent of a fleet does when it takes no step. */
    public static final String WAIT = "Wait";

    /** With fewer, a step would lead to its own cell, or two steps to the same. */
    private static final int MIN_WRAPPED_SIDE = 3;

    /** The axes along which a step off one edge enters at the other. */
    public enum Wrap {
        X,
        Y,
        BOTH
    }

    /** A teleporter, lift or stair: one step that costs {@code cost} in all. */
    public record Link(Position from, Position to, double cost, boolean oneWay, String action) {}

    public Topology(@Nullable Wrap wrap, @Nullable Hex hex, List<Link> links) {
        this(wrap, hex, links, links.stream().map(Link::action).distinct().toList());
    }

    public boolean isPlain() {
        return wrap == null && hex == null && links.isEmpty();
    }

    public boolean wrapsX() {
        return wrap != null && wrap != Wrap.Y;
    }

    public boolean wrapsY() {
        return wrap != null && wrap != Wrap.X;
    }

    public static boolean isLink(int action) {
        return action >= Direction.COUNT;
    }

    public String actionName(int action) {
        return isLink(action)
                ? linkActions.get(action - Direction.COUNT)
                : Direction.of(action).toString();
    }

    /** Refuses directions, given as bits, that hexagons lack. */
    public void requireDirections(int bits, String field) {
        if (hex != null && (bits & ~hex.directions()) != 0) {
            throw Refusal.invalidField(
                    field,
                    "%s has no %s; its steps are %s"
                            .formatted(
                                    Names.of(hex),
                                    Names.list(Direction.in(bits & ~hex.directions())),
                                    Names.list(Direction.in(hex.directions()))));
        }
    }

    /** Refuses a tile that names a side or a step that these cells lack. */
    public void requireFit(Tile tile, String field) {
        requireDirections((tile.exits() == Tile.ANY_EXIT ? 0 : tile.exits()) | tile.walls() | tile.faces(), field);
        if (hex == null && ((tile.walls() | tile.faces()) & ~Direction.STRAIGHT_BITS) != 0) {
            throw Refusal.invalidField(
                    field,
                    "the walls and faces of " + Refusal.quote(tile.symbol())
                            + " must be sides of a square: North, South, East or West");
        }
    }

    void requireFit(Maze maze) {
        if (wrap != null && hex != null) {
            throw Refusal.unsupported("A maze of hexagons does not support wrap. Leave one of them out.");
        }
        if ((wrapsX() && maze.width() < MIN_WRAPPED_SIDE) || (wrapsY() && maze.height() < MIN_WRAPPED_SIDE)) {
            throw Refusal.invalidField("wrap", "a wrapped side needs " + MIN_WRAPPED_SIDE + " cells or more");
        }
        Set<Map.Entry<Position, String>> exits = new HashSet<>();
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            for (Position end : List.of(link.from(), link.to())) {
                end.requireIn(maze, "The end of links[" + i + "]");
            }
            for (Position tail : link.oneWay() ? List.of(link.from()) : List.of(link.from(), link.to())) {
                if (!exits.add(Map.entry(tail, link.action()))) {
                    throw Refusal.invalidField(
                            "links[" + i + "].action",
                            "another link named %s leaves column %d, row %d; give each its own action"
                                    .formatted(Refusal.quote(link.action()), tail.column(), tail.row()));
                }
            }
        }
    }
}
