package dev.mazeway.solve.method;

import dev.mazeway.graph.Landmarks;
import dev.mazeway.maze.Names;
import dev.mazeway.search.Heuristic;
import dev.mazeway.solve.Algorithm;
import dev.mazeway.solve.ResolvedQuery;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** A* with the greater of the usual heuristic and the landmarks' bound. */
final class LandmarksMethod implements Method {
    static final String HEURISTIC = "landmarks";

    private static final Set<Feature> FEATURES = EnumSet.of(Feature.SEVERAL_STARTS, Feature.TURN_COST);

    @Override
    public Optional<String> whyNot(ResolvedQuery query) {
        return Feature.firstOutside(FEATURES, query)
                .or(() -> Landmarks.canGuide(query.goals())
                                && query.tables().landmarks().isPresent()
                        ? Optional.empty()
                        : Optional.of("a maze without landmarks"));
    }

    @Override
    public Search prepare(ResolvedQuery query) {
        Heuristic bound = query.tables().landmarks().orElseThrow().heuristic(query.goalCells());
        return (context, solution) -> {
            solution.name(Names.of(Algorithm.ASTAR), HEURISTIC);
            TerrainAStarMethod kernel = new TerrainAStarMethod();
            if (kernel.whyNot(query).isEmpty()) {
                kernel.search(query, bound, context, solution);
            } else {
                new TextbookPathMethod(Algorithm.AUTO).search(query, bound::max, context, solution);
            }
        };
    }
}
