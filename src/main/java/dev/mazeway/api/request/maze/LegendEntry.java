package dev.mazeway.api.request.maze;

import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Role;
import dev.mazeway.maze.Tile;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A kind of tile.
 *
 * @param symbol One character of a `layout`, or a number of a `grid`.
 * @param passable If false, the tile is a wall. Default: true.
 * @param cost The cost of entering the tile, from 1e-12 to 1e12. Default: 1.
 * @param role Marks every such cell as a start or as a goal.
 * @param exits The only steps that leave the tile, as on a conveyor. A tile with one exit cannot be entered against it.
 *     Default: all.
 * @param walls The sides that have a thin wall, which no step crosses.
 * @param faces Makes a wall a shelf, which is reached from the cell next to it on each of these sides. A `goalRadius` extends
 *     those straight out.
 * @param base The tile under an `addCost`. The server writes it, and you send it back unchanged.
 */
public record LegendEntry(
        @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
        String symbol,

        @Nullable Boolean passable,
        @Nullable Double cost,
        @Nullable Role role,
        @Nullable List<Direction> exits,
        @Nullable List<Direction> walls,
        @Nullable List<Direction> faces,
        @Nullable BaseTile base) {
    /**
     * The tile under an added cost.
     *
     * @param symbol The symbol of that tile.
     * @param cost The cost of that tile, or 0 for a wall.
     * @param addCost The cost on top, which counts whenever the tile is open.
     */
    @Schema(requiredProperties = {"symbol", "cost", "addCost"})
    public record BaseTile(
            @Nullable String symbol,
            @Nullable Double cost,
            @Nullable Double addCost) {
        Tile.Base toBase(String path) {
            if (symbol == null
                    || cost == null
                    || addCost == null
                    || (cost != 0 && !Tile.isValidCost(cost))
                    || !Tile.isValidCost(addCost)) {
                throw Refusal.invalidField(
                        path,
                        "needs the symbol, cost and addCost that the server wrote; to add a cost, use changes.cells");
            }
            return new Tile.Base(symbol, cost, addCost);
        }
    }

    public static LegendEntry of(Tile tile) {
        Tile.Base base = tile.base();
        return new LegendEntry(
                tile.symbol(),
                tile.isOpen(),
                tile.isOpen() ? tile.cost() : null,
                tile.role(),
                tile.exits() == Tile.ANY_EXIT ? null : Direction.in(tile.exits()),
                tile.walls() == 0 ? null : Direction.in(tile.walls()),
                tile.faces() == 0 ? null : Direction.in(tile.faces()),
                base == null ? null : new BaseTile(base.symbol(), base.cost(), base.addedCost()));
    }

    /** Checked here, and only up to the first fault: a validator would list thousands. */
    static List<Tile> toTiles(List<LegendEntry> legend, String field) {
        return IntStream.range(0, legend.size())
                .mapToObj(index -> legend.get(index).toTile(field + "[" + index + "]."))
                .toList();
    }

    private Tile toTile(String path) {
        if (symbol == null) {
            throw Refusal.invalidField(path + "symbol", "is required");
        }
        if (cost != null && !Tile.isValidCost(cost) && !(cost <= 0 && Objects.equals(passable, false))) {
            throw Refusal.invalidField(
                    path + "cost", Tile.COST_RULE + (cost <= 0 ? "; for a wall, say \"passable\": false" : ""));
        }
        double entryCost = Objects.requireNonNullElse(passable, true) ? Objects.requireNonNullElse(cost, 1.0) : 0;
        if (exits != null && entryCost == 0) {
            throw Refusal.invalidField(
                    path + "exits", "a wall is never left; for the sides from which a shelf is reached, say faces");
        }
        if (faces != null && entryCost > 0) {
            throw Refusal.invalidField(
                    path + "faces", "only a wall has faces; say \"passable\": false, or leave them out");
        }
        return new Tile(
                symbol,
                entryCost,
                role,
                exits == null ? Tile.ANY_EXIT : Direction.bitsOf(exits),
                walls == null ? 0 : Direction.bitsOf(walls),
                faces == null ? 0 : Direction.bitsOf(faces),
                base == null ? null : base.toBase(path + "base"));
    }
}
