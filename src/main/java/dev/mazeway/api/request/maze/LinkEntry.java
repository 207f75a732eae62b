package dev.mazeway.api.request.maze;

import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Refusal;
import dev.mazeway.maze.Tile;
import dev.mazeway.maze.Topology;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A teleporter, lift or stair, which is one step between two open cells.
 *
 * @param from The cell at one end.
 * @param to The cell at the other end.
 * @param cost The whole cost of the step, from 1e-12 to 1e12. Default: 1.
 * @param oneWay If true, the link does not lead back. Default: false.
 * @param action The name of the step. Links out of one cell need different names, none of them a direction or `Wait`. Default:
 *     `Link`.
 */
@Schema(requiredProperties = {"from", "to"})
public record LinkEntry(
        @Nullable CellPosition from,
        @Nullable CellPosition to,
        @Nullable Double cost,
        @Nullable Boolean oneWay,
        @Nullable String action) {

    public static LinkEntry of(Topology.Link link) {
        return new LinkEntry(
                CellPosition.of(link.from()), CellPosition.of(link.to()), link.cost(), link.oneWay(), link.action());
    }

    Topology.Link toLink(String path) {
        Topology.Link link = new Topology.Link(
                CellPosition.toPosition(from, path + ".from"),
                CellPosition.toPosition(to, path + ".to"),
                Objects.requireNonNullElse(cost, 1.0),
                Objects.requireNonNullElse(oneWay, false),
                ShapeFields.name(Objects.requireNonNullElse(action, "Link"), path + ".action"));
        if (!Tile.isValidCost(link.cost())) {
            throw Refusal.invalidField(path + ".cost", Tile.COST_RULE);
        }
        if (link.from().equals(link.to())) {
            throw Refusal.invalidField(path + ".to", "is the same cell as from");
        }
        if (Direction.named(link.action()).isPresent() || link.action().equalsIgnoreCase(Topology.WAIT)) {
            throw Refusal.invalidField(
                    path + ".action",
                    Refusal.quote(link.action()) + " is already an action; choose a name such as Lift or StairsUp");
        }
        return link;
    }
}
