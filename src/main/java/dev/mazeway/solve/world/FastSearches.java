package dev.mazeway.solve.world;

import dev.mazeway.graph.Graph;
import dev.mazeway.graph.Landmarks;
import dev.mazeway.graph.OneToMany;
import dev.mazeway.graph.Path;
import dev.mazeway.search.SearchContext;
import dev.mazeway.solve.Query;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The searches that only some worlds have. Each is absent where it does not apply, and then builds nothing. */
public interface FastSearches {
    FastSearches NONE = new FastSearches() {};

    /** A search for a least-cost path, whose tables are ready. */
    record PathSearch(String algorithm, @Nullable String heuristic, Function<SearchContext, Optional<Path>> search) {}

    default Optional<PathSearch> hubLabels(int start, int goal) {
        return Optional.empty();
    }

    /**
     * What keeps jump point search from running, in words that follow "does not support".
     *
     * @param isNamed whether the caller asked for {@code jps}. That is the published algorithm for eight moves, and it uses no
     *     landmarks, since they would change its counts.
     */
    default Optional<String> whyNoJumpPoints(boolean isNamed) {
        return Optional.of("a graph");
    }

    default Optional<PathSearch> jumpPoints(int[] starts, int[] goals, boolean isNamed) {
        return Optional.empty();
    }

    /** A* to one goal by faster code than the textbook's, with the greater of the query's heuristic and any landmarks' bound. */
    default Optional<PathSearch> aStar(Query query, int[] starts, int goal, @Nullable Landmarks landmarks) {
        return Optional.empty();
    }

    default OneToMany oneToMany(Graph graph, SearchContext context) {
        return OneToMany.byDijkstra(graph, context);
    }
}
