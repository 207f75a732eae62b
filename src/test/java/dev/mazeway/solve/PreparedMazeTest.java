package dev.mazeway.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.format.text.Layouts;
import dev.mazeway.graph.Landmarks;
import dev.mazeway.grid.Diagonal;
import dev.mazeway.grid.Footprint;
import dev.mazeway.grid.Movement;
import dev.mazeway.maze.YAxis;
import dev.mazeway.search.SearchContext;
import dev.mazeway.search.budget.Budget;
import dev.mazeway.solve.table.MazeTables;
import org.junit.jupiter.api.Test;

class PreparedMazeTest {
    private final PreparedMaze maze = PreparedMaze.forManySearches(Layouts.read("...\n..."));

    @Test
    void theDiagonalCostNeedsItsOwnTablesOnlyWithDiagonals() {
        assertThat(landmarks(Diagonal.NEVER, 1.3)).isNotNull().isSameAs(landmarks(Diagonal.NEVER, 2));
        assertThat(landmarks(Diagonal.ALWAYS, 1.3)).isNotSameAs(landmarks(Diagonal.ALWAYS, 2));
    }

    private Landmarks landmarks(Diagonal diagonal, double cost) {
        return new MazeTables(
                        maze,
                        new Movement(diagonal, cost),
                        Footprint.of(1, YAxis.DOWN),
                        new SearchContext(Budget.unlimited()))
                .landmarks()
                .orElseThrow();
    }
}
