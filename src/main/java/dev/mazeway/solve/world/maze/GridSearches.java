package dev.mazeway.solve.world.maze;

import dev.mazeway.graph.Graph;
import dev.mazeway.graph.Landmarks;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.grid.Grid;
import dev.mazeway.grid.Movement;
import dev.mazeway.grid.fast.JpsTables;
import dev.mazeway.grid.fast.JumpPointSearch;
import dev.mazeway.grid.fast.UniformAStar;
import dev.mazeway.grid.fast.UniformCosts;
import dev.mazeway.grid.fast.UniformGrid;
import dev.mazeway.grid.terrain.TerrainAStar;
import dev.mazeway.maze.Names;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.HeuristicType;
import dev.mazeway.solve.Query;
import dev.mazeway.solve.table.MazeTables;
import dev.mazeway.solve.world.FastSearches;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The searches that work on a grid of squares alone. */
record GridSearches(Grid grid, MazeTables tables) implements FastSearches {
    @Override
    public Optional<PathSearch> hubLabels(int start, int goal) {
        return grid.isOpen(goal) && !grid.hasBlockedCells() && withJumps().isPresent()
                ? tables.subgoalLabels()
                        .map(labels ->
                                new PathSearch("hub_labels", null, context -> labels.path(grid, start, goal, context)))
                : Optional.empty();
    }

    private Optional<UniformGrid> withJumps() {
        return UniformGrid.of(grid).filter(UniformGrid::allowsJumps);
    }

    @Override
    public Optional<String> whyNoJumpPoints(boolean isNamed) {
        if (!grid.maze().topology().isPlain() || grid.maze().hasThinWalls()) {
            return Optional.of("links, wrap, hex or thin walls");
        }
        if (grid.hasOneWayEdges()) {
            return Optional.of("exits");
        }
        if (!grid.maze().hasOneCost()) {
            return Optional.of("cells of different costs");
        }
        if (isNamed && !grid.movement().equals(Movement.EIGHT_WAY)) {
            return Optional.of("any movement but diagonal: both_sides_open at √2");
        }
        return withJumps().isPresent() ? Optional.empty() : Optional.of("this maze");
    }

    @Override
    public Optional<PathSearch> jumpPoints(int[] starts, int[] goals, boolean isNamed) {
        if (whyNoJumpPoints(isNamed).isPresent()) {
            return Optional.empty();
        }
        Landmarks landmarks =
                !isNamed && Landmarks.canGuide(goals) ? tables.landmarks().orElse(null) : null;
        JpsTables ready = new JpsTables(
                tables.wallBits(),
                JumpPointSearch.canUseJumpTable(grid, goals)
                        ? tables.jumpTable().orElse(null)
                        : null,
                landmarks);
        return Optional.of(new PathSearch(
                grid.movement().hasDiagonals() ? "jps" : "jps4",
                heuristicName(landmarks),
                context -> JumpPointSearch.search(withJumps().orElseThrow(), starts, goals, ready, context)));
    }

    @Override
    public Optional<PathSearch> aStar(Query query, int[] starts, int goal, @Nullable Landmarks landmarks) {
        Query.Strategy strategy = query.strategy();
        if (MazeOptions.heuristic(strategy, grid) != HeuristicType.tightest(grid.movement())
                || strategy.weightInUse() != 1) {
            return Optional.empty();
        }
        String name = Names.of(Algorithm.ASTAR);
        Optional<UniformGrid> uniform = landmarks == null ? UniformGrid.of(grid) : Optional.empty();
        if (uniform.isPresent()) {
            return Optional.of(new PathSearch(
                    name, heuristicName(null), context -> UniformAStar.search(uniform.get(), starts, goal, context)));
        }
        Heuristic bound = landmarks == null ? Heuristic.ZERO : landmarks.heuristic(new int[] {goal});
        // The textbook's loop expands in the same order as TerrainAStar, and can record steps.
        return TerrainAStar.takes(grid) && !query.output().steps()
                ? Optional.of(new PathSearch(
                        name,
                        heuristicName(landmarks),
                        context -> new TerrainAStar(grid, goal, bound, context).search(starts)))
                : Optional.empty();
    }

    private String heuristicName(@Nullable Landmarks landmarks) {
        return landmarks != null ? Landmarks.NAME : Names.of(HeuristicType.tightest(grid.movement()));
    }

    @Override
    public OneToMany oneToMany(Graph graph, SearchContext context) {
        return UniformCosts.orDijkstra(graph, context);
    }
}
