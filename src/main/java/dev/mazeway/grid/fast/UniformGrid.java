package dev.mazeway.grid.fast;

import dev.mazeway.graph.Graph;
import dev.mazeway.graph.Landmarks;
import dev.mazeway.grid.Grid;
import dev.mazeway.grid.Movement;
import java.util.Optional;

/**
 * A square grid on which every cell costs the same, and a diagonal step √2 times that. The searches in this package take
 * nothing else, so a new kind of graph never gets them by accident.
 */
public final class UniformGrid {
    final Grid grid;

    private UniformGrid(Grid grid) {
        this.grid = grid;
    }

    public static Optional<UniformGrid> of(Graph graph) {
        return graph instanceof Grid grid
                        && grid.maze().topology().isPlain()
                        && grid.maze().hasOneCost()
                        && grid.nodeCount() <= StepUnits.MAX_CELLS
                        && (!grid.movement().hasDiagonals() || grid.movement().diagonalCost() == Movement.SQRT_2)
                ? Optional.of(new UniformGrid(grid))
                : Optional.empty();
    }

    public Grid grid() {
        return grid;
    }

    /** Jump points and subgoals also need every step to work both ways, no thin walls, and no diagonal step to cut a corner. */
    public boolean allowsJumps() {
        return !grid.hasOneWayEdges()
                && !grid.maze().hasThinWalls()
                && (!grid.movement().hasDiagonals() || grid.movement().equals(Movement.EIGHT_WAY));
    }

    /** The scale that landmarks must have to guide a jump point search. */
    public Landmarks.Scale landmarkScale() {
        return new Landmarks.Scale(grid.minEdgeCost(), StepUnits.STRAIGHT);
    }
}
