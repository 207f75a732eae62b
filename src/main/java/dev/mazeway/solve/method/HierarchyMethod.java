package dev.mazeway.solve.method;

import dev.mazeway.graph.hierarchy.ContractionHierarchy;
import dev.mazeway.solve.ResolvedQuery;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Searches a contraction hierarchy from both ends. */
final class HierarchyMethod implements Method {
    private static final Set<Feature> FEATURES = EnumSet.of(Feature.SEVERAL_STARTS);

    @Override
    public Optional<String> whyNot(ResolvedQuery query) {
        return Feature.firstOutside(FEATURES, query)
                .or(() -> !query.grid().hasBlockedCells()
                                && query.tables()
                                        .hierarchy()
                                        .filter(ContractionHierarchy::beatsAStar)
                                        .isPresent()
                        ? Optional.empty()
                        : Optional.of("a maze without a hierarchy"));
    }

    @Override
    public Search prepare(ResolvedQuery query) {
        ContractionHierarchy hierarchy = query.tables().hierarchy().orElseThrow();
        return (context, solution) -> {
            solution.name("contraction_hierarchy", null);
            hierarchy
                    .path(query.grid(), query.starts(), query.goalCells(), context)
                    .ifPresent(path -> solution.found(path, true));
        };
    }
}
