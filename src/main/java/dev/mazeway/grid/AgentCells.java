package dev.mazeway.grid;

import dev.mazeway.grid.shape.Lattice;
import dev.mazeway.maze.Direction;
import dev.mazeway.maze.Maze;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The cells of a maze as an agent of some size meets them. A goal is reached by a cell of the agent, while a search moves its position.
 *
 * @param blocked the cells that are walls for this request
 */
public record AgentCells(Maze maze, Movement movement, Footprint footprint, BitSet blocked) {
    /** The cells straight out from the faces of a shelf, whether open or not. */
    IntStream inFrontOf(int shelf, int depth) {
        Lattice lattice = Lattice.of(maze, movement);
        return Direction.in(maze.tile(shelf).faces()).stream()
                .flatMapToInt(face -> IntStream.iterate(
                                lattice.neighbour(shelf, face),
                                cell -> cell != Lattice.OUTSIDE && cell != shelf,
                                cell -> lattice.neighbour(cell, face))
                        .limit(depth));
    }

    /** A goal, and the cells from which a step would lead onto it if it were open. Exits do not matter, since the step is not taken. */
    IntStream beside(int goal) {
        Lattice lattice = Lattice.of(maze, movement);
        StepRules rules = new StepRules(
                lattice, movement.diagonal(), cell -> cell == goal || (maze.isOpen(cell) && !blocked.get(cell)));
        IntStream neighbours = Direction.in(lattice.directions()).stream()
                .mapToInt(step -> {
                    int from = lattice.neighbour(goal, step.opposite());
                    StepRules.Fault fault =
                            from == Lattice.OUTSIDE ? StepRules.Fault.OUTSIDE : rules.faultOf(from, step);
                    return fault == null || fault == StepRules.Fault.ONE_WAY ? from : Lattice.OUTSIDE;
                })
                .filter(cell -> cell != Lattice.OUTSIDE);
        return IntStream.concat(IntStream.of(goal), neighbours);
    }

    /** How far the agent extends from its position. One that is higher than the maze fits nowhere. */
    int extent() {
        return Math.min(footprint.size(), maze.height()) - 1;
    }

    /** Of the cells that the agent covers at a position, the one that is nearest to a target. */
    int nearestTo(int target, int position) {
        if (footprint.size() == 1) {
            return position;
        }
        int left = maze.column(position);
        int top = maze.row(position) - (footprint.rowStep() > 0 ? 0 : extent());
        return maze.cell(
                Math.max(left, Math.min(left + extent(), maze.column(target))),
                Math.max(top, Math.min(top + extent(), maze.row(target))));
    }

    /** The positions at which the agent covers any of some cells, each once. */
    IntStream positionsCovering(IntStream cells) {
        return footprint.size() == 1 ? cells.distinct() : footprint.positionsCovering(cells.toArray(), maze).stream();
    }
}
