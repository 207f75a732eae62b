package dev.mazeway.solve.method;

import dev.mazeway.grid.terrain.TerrainAStar;
import dev.mazeway.maze.Names;
import dev.mazeway.search.Heuristic;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.ResolvedQuery;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Plain A* to one goal, by the faster code for squares of any costs. */
final class TerrainAStarMethod implements Method {
    private static final Set<Feature> FEATURES = EnumSet.of(Feature.SEVERAL_STARTS, Feature.PATH_HEURISTIC);

    @Override
    public Optional<String> whyNot(ResolvedQuery query) {
        return query.isPlainAStar() && TerrainAStar.takes(query.grid())
                ? Feature.firstOutside(FEATURES, query)
                : Optional.of("anything but plain A* on squares");
    }

    @Override
    public Search prepare(ResolvedQuery query) {
        return (context, solution) -> {
            solution.name(Names.of(Algorithm.ASTAR), Names.of(query.pathHeuristic()));
            search(query, Heuristic.ZERO, context, solution);
        };
    }

    void search(ResolvedQuery query, Heuristic otherBound, SearchContext context, SolutionBuilder solution) {
        new TerrainAStar(query.grid(), query.goalCells()[0], otherBound, context)
                .search(query.starts())
                .ifPresent(path -> solution.found(path, true));
    }
}
