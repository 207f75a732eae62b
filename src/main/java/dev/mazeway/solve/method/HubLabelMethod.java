package dev.mazeway.solve.method;

import dev.mazeway.grid.Grid;
import dev.mazeway.grid.fast.UniformGrid;
import dev.mazeway.grid.subgoal.SubgoalLabels;
import dev.mazeway.solve.ResolvedQuery;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Reads a path from the hub labels of a uniform grid. */
final class HubLabelMethod implements Method {
    private static final Set<Feature> FEATURES = EnumSet.noneOf(Feature.class);

    @Override
    public Optional<String> whyNot(ResolvedQuery query) {
        Grid grid = query.grid();
        boolean suits = query.goals().count() == 1
                && grid.isOpen(query.goalCells()[0])
                && !grid.hasBlockedCells()
                && UniformGrid.of(grid).filter(UniformGrid::allowsJumps).isPresent();
        return Feature.firstOutside(FEATURES, query)
                .or(() -> suits && query.tables().subgoalLabels().isPresent()
                        ? Optional.empty()
                        : Optional.of("a maze without hub labels"));
    }

    @Override
    public Search prepare(ResolvedQuery query) {
        SubgoalLabels labels = query.tables().subgoalLabels().orElseThrow();
        return (context, solution) -> {
            solution.name("hub_labels", null);
            labels.path(query.grid(), query.starts()[0], query.goalCells()[0], context)
                    .ifPresent(path -> solution.found(path, true));
        };
    }
}
