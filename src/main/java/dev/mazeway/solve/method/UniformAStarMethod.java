package dev.mazeway.solve.method;

import dev.mazeway.grid.fast.UniformAStar;
import dev.mazeway.grid.fast.UniformGrid;
import dev.mazeway.maze.Names;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.ResolvedQuery;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Plain A* to one goal, by the faster code for uniform grids. */
final class UniformAStarMethod implements Method {
    private static final Set<Feature> FEATURES = EnumSet.of(Feature.SEVERAL_STARTS, Feature.PATH_HEURISTIC);

    @Override
    public Optional<String> whyNot(ResolvedQuery query) {

        return query.isPlainAStar() && UniformGrid.of(query.grid()).isPresent()
                ? Feature.firstOutside(FEATURES, query)
                : Optional.of("anything but plain A* on a uniform grid");
    }

    @Override
    public Search prepare(ResolvedQuery query) {
        UniformGrid grid = UniformGrid.of(query.grid()).orElseThrow();
        return (context, solution) -> {
            solution.name(Names.of(Algorithm.ASTAR), Names.of(query.pathHeuristic()));
            UniformAStar.search(grid, query.starts(), query.goalCells()[0], context)
                    .ifPresent(path -> solution.found(path, true));
        };
    }
}
