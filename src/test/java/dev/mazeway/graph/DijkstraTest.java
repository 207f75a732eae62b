package dev.mazeway.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mazeway.Puzzles;
import dev.mazeway.format.text.Layouts;
import dev.mazeway.grid.Diagonal;
import dev.mazeway.grid.Grid;
import dev.mazeway.grid.Movement;
import dev.mazeway.oracle.RandomQuests;
import dev.mazeway.oracle.World;
import dev.mazeway.search.Meter;
import dev.mazeway.search.SearchContext;
import java.util.List;
import org.junit.jupiter.api.Test;

class DijkstraTest {
    private final Meter meter = new Meter();
    private final SearchContext context = meter.context();

    @Test
    void eachCellCountsOnceAndARestartForgetsAll() {
        Dijkstra dijkstra = new Dijkstra(new Grid(Layouts.read("...\n...\n..."), Movement.FOUR_WAY), context);
        dijkstra.settleAll(Dijkstra.Way.FROM_SOURCES, 4);
        assertThat(context.statistics().expanded()).isEqualTo(9);
        assertThat(context.statistics().generated()).isEqualTo(9);

        dijkstra.restart(Dijkstra.Way.FROM_SOURCES, 0);
        assertThat(List.of(dijkstra.next(), dijkstra.next())).containsExactly(0, 3);
        assertThat(dijkstra.cost(8)).isInfinite();
    }

    @Test
    void edgeCostsRangeFromTheCheapestStraightStepToTheCostliestDiagonal() {
        Graph graph = new Grid(
                Puzzles.maze(World.of("=~").withTileCosts(RandomQuests.TERRAIN)), new Movement(Diagonal.ALWAYS, 1.5));
        assertThat(List.of(graph.minEdgeCost(), graph.maxEdgeCost())).containsExactly(0.5, 7.5);
    }

    @Test
    void theLargestComponentIsTheFirstOfItsSize() {
        assertThat(new Components(new Grid(Layouts.read(".#..#.."), Movement.FOUR_WAY), context).nodeOfLargest())
                .isEqualTo(2);
    }
}
